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

; A unit's steps and strikes on `foes`. The cells that it can reach are marked on the board while strikes are sought.
(defn ranging-moves (unit cut foes)
  (let home (place unit))
  (let steps (mobility unit cut))
  (let stay (make-move unit 0 0))
  (let edge (list home))
  (let reached nil)
  (let moves nil)
  (dotimes (i steps)
    (let next nil)
    (dolist (from edge)
      (dolist (step DIRECTIONS)
        (when (zero? (occupant (+ from step)))
          (occupant! (+ from step) VISITED)
          (push! (+ from step) next)
          (push! (car next) reached))))
    (set edge next))
  (occupant! home VISITED)
  (dolist (foe foes)
    (let at (unit-place foe))
    (when (< (inline-gap home at) (+ steps 2))
      (dolist (step DIRECTIONS)
        (when (is (occupant (+ at step)) VISITED) (push! (+ stay (* 256 foe) at step) moves)))))
  (occupant! home unit)
  (dolist (cell reached)
    (occupant! cell 0)
    (push! (+ stay cell) moves))
  moves)

; Every move of one unit, given its side's unsupplied units and its foes.
(defn moves-with (unit cut foes)
  (let moves (ranging-moves unit cut foes))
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
  (moves-with unit (unsupplied (side-of unit)) (units (other (side-of unit)))))

; The units that may act now.
(defn actors ()
  (if (zero? (must-act)) (units (to-move)) (list (must-act))))

(defn legal? (move)
  (and (is (outcome) PLAYING)
       (or (is move PASS) (and (member (move-unit move) (actors)) (member move (unit-moves (move-unit move)))))))
