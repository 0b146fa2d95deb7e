; Where on the board one of the operator's units could be struck next turn. `threat-at` answers for one cell, and this
; for all of them at little more cost.

; For each cell, an enemy that could strike the unit there, or 0. It is the one that would strike hardest: an enemy
; that has to move first, since one that is already beside the cell does not flank for itself.
(defvar *strikers* nil)

; Fills *strikers* for `unit`, at least for the cells within `range` of it.
(defn map-strikers (unit range)
  (let home (place unit))
  (set *strikers* (make-blob CELLS))
  (occupant! home 0)
  (dolist (foe (units OPPONENT))
    (let from (place foe))
    (when (<= (gap home from) (+ range (known-mobility foe) 1))
      (dolist (cell (reach from (known-mobility foe)))
        (each-neighbour (next cell)
          (when (or (< 1 (inline-gap from next)) (zero? (blob-ref *strikers* next))) (blob-set! *strikers* next foe))))))
  (occupant! home unit))

(definline exposed? (cell) (< 0 (blob-ref *strikers* cell)))

; As `threat-at`, for the unit that was last mapped.
(defn mapped-threat (unit cell)
  (if (exposed? cell)
      (do (let mark *journal*)
          (relocate unit cell)
          (let amount (damage (blob-ref *strikers* cell) unit))
          (undo-to mark)
          amount)
      0))
