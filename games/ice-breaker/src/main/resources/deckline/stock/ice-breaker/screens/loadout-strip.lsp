; The loadout strip, rows 58 to 64, of the briefing and the run.

(definline slot-col (slot)
  (+ 1 (* slot 21)))

(defn draw-slots ()
  (dotimes (slot (tuned slots))
    (draw-panel (slot-col slot) 58 21 7 (+ slot 1))))

; Each slot has its breaker's name, over a block for each one that is left. `chosen` is the selected slot, or nil.
(defn update-loadout (chosen)
  (dotimes (slot (tuned slots))
    (let left (slot-left slot))
    (let lit (is slot chosen))
    (when (changed? (+ SLOT-PART slot) (+ left (if lit 10 0) (* 20 (slot-breaker slot))))
      (let col (slot-col slot))
      (draw-sides col 58 21 7 lit)
      (for (line (row->half 59.5) (row->half 62) 3)
        (half-block-rect (+ col 1) line 19 1 lit))
      (draw-marked (+ col 1) 60 lit
                   (substring (str "  "
                                   (if (zero? left)
                                       (words slot.empty 17 "empty")
                                       (words slot.holds 17 "{breaker:12} x{count:1}" (breaker-name (slot-breaker slot)) left))
                                   (blanks 17))
                              0 19))
      (dotimes (i 5)
        (half-block-rect (+ col 3 (* 3 i)) (row->half 62) 2 3 (< i left))))))
