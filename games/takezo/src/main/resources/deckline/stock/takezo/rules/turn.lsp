; What a move does, and how a game ends.

(definline victory-of (side) (+ WON side))

; Expands its body for each control point, with `index` and `cell` bound to its place in the list and on the board.
(defmacro each-point (names . body)
  `(do (let ,(car names) 0)
       (let ,(nth names 1) (control-point 0))
       (while (< 0 ,(nth names 1))
         ,@body
         (inc! ,(car names))
         (set ,(nth names 1) (if (< ,(car names) MOST-POINTS) (control-point ,(car names)) 0)))))

(defn survey-points ()
  (each-point (i cell) (change! (point-lead i) (+ EVEN-STANDING (margin OPERATOR cell)))))

; Moves a unit, or to cell 0 takes it off, and keeps the leads true. Unless a synergy began or ended, only its own
; influence has changed.
(defn march (unit to)
  (let from (place unit))
  (let power (presence unit))
  (relocate unit to)
  (if (is power (presence unit))
      (each-point (i cell)
        (let rise (- (if (zero? to) 0 (influence-on cell to power)) (influence-on cell from power)))
        (unless (zero? rise) (change! (point-lead i) (+ (point-lead i) (if (is (side-of unit) OPERATOR) rise (- 0 rise))))))
      (survey-points)))

; The unit and its partner, if it has one, each end up with none.
(defn unpair (unit)
  (change! (partner (partner unit)) 0)
  (change! (partner unit) 0))

(defn pair (a b)
  (unpair a)
  (unpair b)
  (change! (partner a) b)
  (change! (partner b) a))

; Whether losing this unit loses the game.
(defn vital? (unit)
  (if (is (side-of unit) OPERATOR)
      (is (contract-class) MASTERY-CHALLENGE)
      (and (is (objective) CAPTURE) (is unit (goal)))))

(defn strike (attacker target)
  (let side (side-of target))
  (change! (unit-health target) (max 0 (- (health target) (damage attacker target))))
  (when (zero? (health target))
    (march target 0)
    (when (< 0 (partner target))
      (unpair target)
      (survey-points))
    (change! (fallen side) (+ (fallen side) 1))
    (when (or (not (units side)) (vital? target))
      (change! (outcome) (victory-of (other side))))))

(defn total-health (side)
  (let sum 0)
  (dolist (unit (units side)) (add! sum (health unit)))
  sum)

(defn health-lead () (- (total-health OPERATOR) (total-health OPPONENT)))
(defn share-lead (side) (- (shares side) (shares (other side))))

; A capture or a pattern would have ended the game already. A share outweighs any lead in health.
(defn outcome-at-limit ()
  (let lead (+ (* 4096 (share-lead OPERATOR)) (health-lead)))
  (cond ((is (objective) SURVIVE) WON)
        ((or (/= (objective) WIN-SHARES) (< lead 0)) LOST)
        ((zero? lead) DRAWN)
        (else WON)))

(defn begin-turn (side)
  (let held 0)
  (change! (to-move) side)
  (each-point (i cell) (add! held (if (< EVEN-STANDING (point-lead i)) 1 (< (point-lead i) EVEN-STANDING) -1 0)))
  (when (if (is side OPERATOR) (< 0 held) (< held 0))
    (change! (shares side) (+ (shares side) 1))
    (when (and (is (objective) WIN-SHARES) (is (shares side) (goal)))
      (change! (outcome) (victory-of side)))))

; Whether the operator's units form a shape. Each is looked for from its middle or its corner.
(defn formed? (shape)
  (let found nil)
  (dolist (unit (units OPERATOR))
    (let previous -1)
    (dolist (step DIRECTIONS)
      (let next (+ (place unit) step))
      (when (and (operator-at? next)
                 (operator-at? (+ (place unit) (if (is shape LINE) (- 0 step) previous)))
                 (or (< shape SQUARE) (operator-at? (+ next previous))))
        (set found t))
      (set previous step)))
  found)

(defn judge-pattern ()
  (when (and (is (objective) FORM-PATTERN) (formed? (goal))) (change! (outcome) WON)))

; Whether a game that is still going has an opponent, as a puzzle may not.
(definline opposed? () (< 0 (+ (unit-place (+ SIDE-UNITS 1)) (fallen OPPONENT))))

; Makes a legal move. `undo-to` unmakes it.
(defn apply-move (move)
  (let unit (move-unit move))
  (let target (move-target move))
  (let side (to-move))
  (let second (if (and (zero? (must-act)) (is (synergy unit) COMMAND-AND-CONTROL)) (partner unit) 0))
  (when (/= (move-cell move) (place unit)) (march unit (move-cell move)))
  (cond ((is target GROUND) (change! (fort (+ (* MOST-FORTS side) (length (forts side)))) (move-cell move)))
        ((is (side-of target) side) (pair unit target) (survey-points) (set second 0))
        ((< 0 target) (strike unit target)))
  (when (/= second (must-act)) (change! (must-act) second))
  (when (is side OPERATOR) (judge-pattern))
  (cond ((< 0 (+ (outcome) second)) nil)
        ((and (is side OPERATOR) (opposed?)) (begin-turn OPPONENT))
        ((is (turn) (turn-limit)) (change! (outcome) (outcome-at-limit)))
        (else (change! (turn) (+ (turn) 1)) (begin-turn OPERATOR))))

(defn completes-pattern? (unit cell)
  (let mark *journal*)
  (relocate unit cell)
  (let found (and (in-pattern? unit) (formed? (goal))))
  (undo-to mark)
  found)
