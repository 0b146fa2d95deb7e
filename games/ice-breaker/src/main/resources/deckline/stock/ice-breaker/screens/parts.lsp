; Pieces that several screens draw: marked text, plates, the footer and the trace graphs' bars.

(defconst SOLID-FRAME "██████")

; The letter that stands for a class where there is no room for its name.
(defmacro class-letter (class)
  `(glyph-at "JRHB" ,class))

; Text that is inverted while `lit`.
(defn draw-marked (col row lit text)
  (if lit (draw-inverse col row text) (draw-text col row text)))

; Large lettering, cut out of a block `width` columns wide while `lit`.
(defn draw-plate (col row width lit text)
  (when lit
    (half-block-rect (- col 1) (- (row->half row) 1) (+ width 2) 9 t))
  (draw-letters col (row->half row) 1 (not lit) text))

; The status echo, and under it a large line on each side.
(defn draw-footer (left right)
  (draw-erase 0 66 SCREEN-COLUMNS 5)
  (draw-text 1 66 (clip-text (str "▶ " *echo*) 127))
  (draw-big 1 67.5 1 left)
  (draw-big-right 126 67.5 right))

; The trace after one of the last HISTORY-BEATS beats, as a bar up to `height` tall on half-block line `base`.
(definline draw-trace-bar (col base height beat)
  (let bar (min height (ceil (/ (* height (history (mod beat HISTORY-BEATS))) (tuned TRACE-LIMIT)))))
  (half-block-rect col (- base bar) 1 (+ bar 1) t))
