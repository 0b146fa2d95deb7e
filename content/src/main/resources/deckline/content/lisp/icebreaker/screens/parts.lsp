; Pieces that several screens draw: marked text, plates, the trace graph and the footer.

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

; The trace over the last `width` beats, as bars `pitch` wide and up to `height` tall, on half-block line `base`.
(defn draw-trace-graph (col base width height pitch)
  (half-block-rect col base width 1 t)
  (let last (beats))
  (for (beat (max 0 (- last width)) last)
    (let bar (min height (ceil (/ (* height (history (mod beat HISTORY-BEATS))) (tuned TRACE-LIMIT)))))
    (half-block-rect col (- base bar) pitch bar t)
    (add! col pitch)))
