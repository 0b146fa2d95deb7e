; Pieces that several screens draw: marked text, plates, outlines, the footer and the trace graphs' bars.
;
; A screen is drawn whole only when it opens. After that each part asks `changed?`, and a key redraws only those
; that answer yes.

; The parts, of which those from SLOT-PART on come in sixes: one for each slot or zone.
(defenum ECHO-PART LEFT-PART RIGHT-PART COUNT-PART CURSOR-PART PAGE-PART TRACE-PART
         PANEL-PART UNIT-PART ALERT-PART NOISE-PART IDLE-PART STATUS-PART SLOT-PART)
(defconst STATE-PART (+ SLOT-PART MOST-SLOTS))
(defconst LOCK-PART (+ STATE-PART MOST-ZONES))
(defconst TIMERS-PART (+ LOCK-PART MOST-ZONES))
(defconst TAGS-PART (+ TIMERS-PART MOST-ZONES))
(defconst PARTS (+ TAGS-PART MOST-ZONES))

; For each part, the number or text that stood for it when it was last drawn.
(defvar *drawn* (make-vector PARTS))

; A whole screen keeps more text and more running code alive than a key does, so it has less code loaded.
(defmacro drawing-screen body
  `(borrowing-room 400 ,@body))

(definline forget-drawn (part)
  (vector-set! *drawn* part nil))

(defn start-screen ()
  (clear-screen)
  (dotimes (part PARTS)
    (forget-drawn part)))

(definline drawn (part)
  (vector-ref *drawn* part))

; True once for each new `look`.
(defn changed? (part look)
  (unless (is look (drawn part))
    (vector-set! *drawn* part look)
    t))

(defmacro blanks (count)
  (apply str (map (fn (i) " ") (range 0 count))))

; Text that is inverted while `lit`.
(defn draw-marked (col row lit text)
  (if lit (draw-inverse col row text) (draw-text col row text)))

; Large lettering, cut out of a block `width` columns wide while `lit`. It covers whatever was there.
(defn draw-plate (col row width lit text)
  (half-block-rect (- col 1) (- (row->half row) 1) (+ width 2) 9 lit)
  (draw-letters col (row->half row) 1 (not lit) text))

; A name in large lettering or, if that would take more than `width` columns, in plain text.
(defn draw-name (col row width name)
  (if (< width (big-width name)) (draw-text col (+ row 1) name) (draw-big col row 1 name)))

; A number up to 99, in seven columns. Only a single digit is ever `lit`.
(defn draw-count (col row lit count)
  (let line (row->half row))
  (half-block-rect (- col 1) (- line 1) 9 9 lit)
  (draw-letters (+ col (cond (lit 2) ((< count 10) 4) (else 0))) line 1 (not lit) (str (min count 99))))

; Thickens a box's sides. It is on the half-block layer, so taking it off leaves the box whole.
(defn draw-sides (col row width height on)
  (draw-block col row 1 height on)
  (draw-block (+ col width -1) row 1 height on))

; The status echo, and under it a large line on the left.
(defn draw-footer (left)
  (when (changed? ECHO-PART *echo*)
    (draw-text 1 66 "▶")
    (draw-text 3 66 (blanks 125))
    (draw-text 3 66 *echo*))
  (when (changed? LEFT-PART left)
    (draw-block 0 67 70 4 nil)
    (draw-big 1 67.5 1 left)))

; What to do next, on the footer's right.
(defn draw-prompt (text)
  (draw-block 70 67 58 4 nil)
  (draw-big-right 126 67.5 text))

; The trace after one of the last HISTORY-BEATS beats, as a bar up to `height` tall on half-block line `base`.
(defn draw-trace-bar (col base height beat)
  (let bar (min height (ceil (/ (* height (history (mod beat HISTORY-BEATS))) (tuned trace-limit)))))
  (half-block-rect col (- base bar) 1 (+ bar 1) t))
