; The loadout strip, rows 58 to 64, of the briefing and the run.

(defn draw-slot (slot lit)
  (let col (+ 1 (* slot 21)))
  (draw-box col 58 21 7 (if lit SOLID-FRAME SINGLE-FRAME))
  (draw-text (+ col 2) 58 (str " " (+ slot 1) " "))
  (cond ((< 0 (slot-left slot))
         (let name (breaker-name (slot-breaker slot)))
         (draw-block (+ col 1) 59 19 5 lit)
         (draw-letters (- (+ col 10) (div (big-width name) 2)) (+ (row->half 59) 1) 1 (not lit) name)
         (draw-text (+ col 7) 64 (str " " (slot-left slot) " LEFT ")))
        (else
         (draw-centred (+ col 10) 61 (if (< 0 (slot-bought slot)) "spent" "empty")))))

; `chosen` is the selected slot, or nil.
(defn draw-loadout (chosen)
  (dotimes (slot (tuned SLOTS))
    (draw-slot slot (is slot chosen))))

; Redraws the slots that a key has changed: the one that was selected, and the one that is.
(defn update-loadout ()
  (when (/= *stale-slot* (selected))
    (draw-slot *stale-slot* nil))
  (draw-slot (selected) t)
  (set *stale-slot* nil))
