; A predicted move, drawn on the board as a trail of arrowheads. Trails keep off the grid lines, where the cursor goes.

; Arrowheads that point along `step`, between the middle of a cell and its edge on the side `way`, which is 1 ahead and
; -1 behind. A unit's tile has room for only the one at its edge.
(defn draw-half-trail (cell step way)
  (let across (if (is (abs step) 1) (* way step) 0))
  (let down (if (zero? across) (* way (sign step)) 0))
  (let edge (- (cond ((zero? down) (/ (wide) 2)) ((< down 0) (div (tall) 2)) (else (ceil (/ (tall) 2)))) 1))
  (let ink (if (operator-at? cell) 0 1))
  (note-mark cell)
  (for (i (if (zero? (occupant cell)) 1 edge) (+ edge 1))
    (cell-set (+ (middle-x cell) (* i across)) (+ (middle-y cell) (* i down))
              (case step (1 (char "▶")) (-1 (char "◀")) (STRIDE (char "▼")) (else (char "▲")))
              ink (- 1 ink))))

; A unit's tile is spared where the empty cell beside it shows the way.
(defn draw-step (from to)
  (unless (and (< 0 (occupant from)) (zero? (occupant to))) (draw-half-trail from (- to from) 1))
  (draw-half-trail to (- to from) -1))

; The next cell on a shortest way through empty cells or, if the board as it is drawn has none, straight there.
(defn toward (from to)
  (let best nil)
  (let steps (gap from to))
  (while (and (not best) (< steps (+ (gap from to) 5)))
    (let near (reach to (- steps 1)))
    (each-neighbour (next from) (when (member next near) (set best next)))
    (add! steps 2))
  (or best (+ from (if (is (row-of from) (row-of to)) (sign (- to from)) (* STRIDE (sign (- to from)))))))

; The move of a unit that starts on `from`, with `text` where it ends, and a cross on the cell that it strikes.
(defn draw-arrow (from move struck text)
  (unless (is move PASS)
    (let to (move-cell move))
    (dotimes (i (* 2 (size)))
      (unless (is from to)
        (let next (toward from to))
        (draw-step from next)
        (set from next)))
    (when struck
      (draw-step to struck)
      (label! struck "✕"))
    (if (zero? (occupant to))
        (do (note-mark to)
            (put-beneath (middle-x to) (middle-y to) (char "●"))
            (draw-text (- (middle-x to) 2) (- (middle-y to) 2) text))
        (label! to text))))
