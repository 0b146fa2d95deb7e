; What a move gains at once for the side that makes it. A choice is (gain . move).

(page mind aid)

(defconst WIN-GAIN 2000)

; The side that is thinking, its style and quarry, and whether it is a novice. The other side is taken to be balanced.
(defvar *thinker* nil)
(defvar *style* nil)
(defvar *quarry* nil)
(defvar *novice* nil)

; Work left for this search, in hundreds of evals. It is counted, not timed, so that a game replays exactly.
(defvar *work* nil)

; Seeded from the state before each search. The product stays below 2^24, where numbers are exact.
(defvar *dice* nil)
(defn roll (n)
  (set *dice* (mod (+ (* *dice* 251) 17) 65521))
  (mod *dice* n))

; Puts a choice into a list that runs from best to worst, after its equals, and cuts the list to `most`.
(defn keep (choice choices most)
  (let head (cons nil choices))
  (let at head)
  (while (and at (< 0 most))
    (when (and choice (or (not (cdr at)) (< (car (car (cdr at))) (car choice))))
      (setcdr at (cons choice (cdr at)))
      (set choice nil))
    (set at (cdr at))
    (dec! most))
  (when at (setcdr at nil))
  (cdr head))

(defn nearest (from cells)
  (let best (or (car cells) from))
  (dolist (cell cells)
    (when (< (gap from cell) (gap from best)) (set best cell)))
  best)

(defn point-worth (lead)
  (let cap (tuned margin-cap))
  (+ (* (sign lead) (tuned point-gain)) (* (tuned margin-gain) (if (< cap lead) cap (< (+ lead cap) 0) (- 0 cap) lead))))

; The worth of the control points in `leads`, a list of (cell . lead without this unit), with the unit on `cell`.
(defn points-worth (leads power cell)
  (let sum 0)
  (dolist (lead leads)
    (add! sum (point-worth (+ (cdr lead) (max 0 (- power (gap cell (car lead))))))))
  sum)

(defn action-gain (unit target style)
  (cond ((zero? target) 0)
        ((is target GROUND) (tuned style-fort style))
        ((is (side-of target) (side-of unit)) (if (zero? (+ (partner unit) (partner target))) (tuned style-pair style) 0))
        (else
         (let dealt (min (damage unit target) (health target)))
         (add! *work* -10)
         (* (+ (/ (* dealt (+ (tuned unit-value (kind target)) (tuned value-base))) (tuned value-divisor))
               (if (< dealt (health target)) 0 (vital? target) WIN-GAIN (tuned kill-gain))
               (if (member target *quarry*) (tuned quarry-gain) 0))
            (/ (if (is (side-of unit) *thinker*) (tuned style-attack style) (tuned style-caution *style*)) 100)))))

; The best few choices of one unit. `margins` is (cell . lead) for each control point, and `prey` the cells to hunt.
(defn unit-choices (unit moves style margins prey)
  (let home (place unit))
  (let power (presence unit))
  (let hunted (nearest home prey))
  (let aim (if margins (nearest home (control-points)) hunted))
  (let chase (if (and (<= (health unit) (tuned wounded)) (< (gap home hunted) 3) (< 0 (tuned style-retreat style)))
                 (- 0 (tuned style-retreat style))
                 (+ (tuned style-hunt style) (if (member (occupant hunted) *quarry*) (tuned step-gain) 0))))
  (let leads nil)
  (dolist (lead margins)
    (let distance (gap home (car lead)))
    (when (< distance (+ power 3)) (push! (cons (car lead) (- (cdr lead) (max 0 (- power distance)))) leads)))
  (let base (- (points-worth leads power home) (* (tuned step-gain) (gap home aim)) (* chase (gap home hunted))))
  (let kept nil)
  (add! *work* (- -26 (* (length moves) (+ 2 (length leads)))))
  (dolist (move moves)
    (let cell (bit-and move 255))
    (let gain (- (points-worth leads power cell) (* (tuned step-gain) (gap cell aim)) (* chase (gap cell hunted)) base))
    (if *novice*
        (set gain (+ (roll 24) (if (is cell home) (action-gain unit (move-target move) style) (* -24 (move-target move)))))
        (add! gain (action-gain unit (move-target move) style)))
    (when (< 0 gain) (set kept (keep (cons gain move) kept (tuned moves-per-unit)))))
  kept)

; The `most` best choices of the side to move. Passing gains nothing, and is among them if little else does.
(defn best-choices (most)
  (let side (to-move))
  (let mine (is side *thinker*))
  (let foes (units (other side)))
  (let cut (unsupplied side))
  (let margins nil)
  (let prey nil)
  (let choices (list (cons 0 PASS)))
  (dolist (cell (control-points)) (push! (cons cell (margin side cell)) margins))
  (dolist (foe foes)
    (when (or (not (and mine *quarry*)) (member foe *quarry*)) (push! (place foe) prey)))
  (when (and (is side OPERATOR) (is (objective) FORM-PATTERN)) (set prey (list (place (car (units side))))))
  (add! *work* (- -50 (* 26 (length margins))))
  (dolist (unit (actors))
    (dolist (choice (unit-choices unit (moves-with unit cut foes) (if mine *style* STYLE-BALANCED) margins prey))
      (set choices (keep choice choices most))))
  choices)
