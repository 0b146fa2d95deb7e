; The loadout strip, rows 58 to 64, of the briefing and the run.

(definline slot-col (slot)
  (+ 1 (* slot 21)))

(defn draw-slots ()
  (dotimes (slot (tuned slots))
    (draw-panel (slot-col slot) 58 21 7 (+ slot 1))))

; The breaker's name, over a block for each one that is left.
(defn update-slot (slot lit)
  (let left (slot-left slot))
  (when (changed? (+ SLOT-PART slot) (+ left (if lit 10 0) (* 20 (slot-breaker slot))))
    (let col (slot-col slot))
    (draw-outline col 58 21 7 lit)
    (draw-erase (+ col 2) 60 18 4)
    (draw-marked (+ col 2) 60 lit
                 (cond ((< 0 left) (str " " (clip-text (breaker-name (slot-breaker slot)) 12) " x" left " "))
                       ((< 0 (slot-bought slot)) " spent ")
                       (else " empty ")))
    (dotimes (i (min left 5))
      (half-block-rect (+ col 3 (* 3 i)) (+ (row->half 61) 1) 2 3 t))))

; `chosen` is the selected slot, or nil.
(defn update-loadout (chosen)
  (dotimes (slot (tuned slots))
    (update-slot slot (is slot chosen))))
