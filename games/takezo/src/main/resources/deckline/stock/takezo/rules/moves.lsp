; What a move is, and which are legal.

; A move is one number: the unit, the cell where it ends, and its target. The target is nobody, an enemy to strike, a
; friend to pair with, or GROUND to fortify.
(defconst PASS 0)
(defconst GROUND 25)
(defconst TARGET-BITS (* 31 256))
(definline make-move (unit cell target) (+ (* 8192 unit) (* 256 target) cell))
(defn move-unit (move) (bit-shr move 13))
(defn move-cell (move) (bit-and move 255))
(defn move-target (move) (bit-and (bit-shr move 8) 31))

; The cells where a unit on `home` can end after at most `steps`, the furthest first and `home` last. They are marked on
; the board while the rest are sought.
(defn reach (home steps)
  (let cells (list home))
  (let done nil)
  (while (< 0 steps)
    (let edge cells)
    (let stop done)
    (set done cells)
    (while (/= edge stop)
      (each-neighbour (next (car edge))
        (when (zero? (occupant next)) (occupant! next VISITED) (push! next cells)))
      (set edge (cdr edge)))
    (dec! steps))
  (set done cells)
  (while (cdr done)
    (occupant! (car done) 0)
    (set done (cdr done)))
  cells)

; A unit's steps, and its strikes on `foes`. `cut` is its side's unsupplied units.
(defn ranging-moves (unit cut foes)
  (let home (place unit))
  (let steps (mobility unit cut))
  (let cells (reach home steps))
  (let moves nil)
  (dolist (foe foes)
    (when (< (inline-gap home (unit-place foe)) (+ steps 2))
      (dolist (cell cells)
        (when (is (inline-gap cell (unit-place foe)) 1) (push! (make-move unit cell foe) moves)))))
  (dolist (cell cells)
    (unless (is cell home) (push! (make-move unit cell 0) moves)))
  moves)

; Adds to `moves` what a unit can do where it stands: fortifying and pairing.
(defn with-standing-moves (unit moves)
  (let home (place unit))
  (let side (side-of unit))
  (let own (forts side))
  (when (and (< (length own) (tuned most-forts)) (not (member home own)) (not (member home (forts (other side)))))
    (push! (make-move unit home GROUND) moves))
  (dolist (friend (beside home side))
    (when (and (< 0 (synergy-of unit friend)) (/= friend (partner unit)))
      (push! (make-move unit home friend) moves)))
  moves)

(defn unit-moves (unit)
  (with-standing-moves unit (ranging-moves unit (unsupplied (side-of unit)) (units (other (side-of unit))))))

; The units that may act now.
(defn actors ()
  (if (zero? (must-act)) (units (to-move)) (list (must-act))))

(defn legal? (move)
  (and (is (outcome) PLAYING)
       (or (is move PASS) (and (member (move-unit move) (actors)) (member move (unit-moves (move-unit move)))))))
