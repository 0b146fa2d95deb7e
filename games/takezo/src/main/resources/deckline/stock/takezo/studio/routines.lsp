; Mindless ways to play the operator, none of which looks ahead. A scenario that one of them wins asks nothing of the
; player.

(defenum PASSING WALKING CHARGING DIGGING-IN FLAILING)

(defn nearest-gap (cell cells)
  (let least CELLS)
  (dolist (there cells) (set least (min least (gap cell there))))
  least)

; How much nearer a move brings its unit to the nearest of some cells.
(defn approach (move cells)
  (- (nearest-gap (place (move-unit move)) cells) (nearest-gap (move-cell move) cells)))

(definline strike? (move) (is (side-of (move-target move)) OPPONENT))

; The control points that none of the operator's units stands on.
(defn free-points ()
  (let found nil)
  (dolist (cell (control-points)) (unless (operator-at? cell) (push! cell found)))
  found)

(defn prey ()
  (let found nil)
  (dolist (unit (operators-victims)) (push! (place unit) found))
  found)

; How much a routine likes a move. It passes unless it likes one more than 0. `aims` are the cells that it makes for.
(defn appeal (routine move aims)
  (let home (place (move-unit move)))
  (case routine
    (WALKING (if (or (< 0 (move-target move)) (member home (control-points)) (< (approach move aims) 1))
                 0
                 (- CELLS (nearest-gap (move-cell move) aims))))
    (CHARGING (cond ((strike? move) (+ (if (member (place (move-target move)) aims) 2000 1000) (- 255 (health (move-target move)))))
                    ((< 0 (move-target move)) 0)
                    (else (approach move aims))))
    (DIGGING-IN (cond ((/= (move-cell move) home) 0)
                      ((strike? move) 2)
                      ((is (move-target move) GROUND) 1)
                      (else 0)))
    (FLAILING 1)
    (else 0)))

; The routine's move. Chance decides among those that it likes equally.
(defn routine-move (routine)
  (let aims (if (is routine WALKING) (free-points) (prey)))
  (let best (list PASS))
  (let most 0)
  (dolist (move (legal-moves))
    (let liked (if (is move PASS) 0 (appeal routine move aims)))
    (cond ((< most liked) (set most liked) (set best (list move)))
          ((and (< 0 liked) (is liked most)) (push! move best))))
  (nth best (rand-int (length best))))

(expose routine-move)
