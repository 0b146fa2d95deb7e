; What a move gains at once for the side that makes it. A choice is (gain . move). Gains are whole numbers: with
; fractions, rounding would let a refuted move score a hair above the bound that refuted it.

(page mind aid)

(defconst WIN-GAIN 2000)

; The ply being weighed, from 0; the thinker's style and quarry; and whether it is a novice. The style weighs the move
; to be made and the strike that answers it. Deeper plies are weighed evenly, so that looking further never magnifies a
; personality's bias.
(defvar *depth* 0)
(defvar *style* nil)
(defvar *quarry* nil)
(defvar *novice* nil)

; Work left for this search, in hundreds of evals. It is counted, not timed, so that a game replays exactly.
(defvar *work* nil)

; What each piece of work costs, as measured on the metered deck.
(defconst POSITION-WORK 45)
(defconst MARGIN-WORK 24)
(defconst UNIT-WORK 22)
(defconst MOVE-WORK 2)
(defconst POINT-WORK 1)
(defconst STRIKE-WORK 12)

; A novice's moves gain up to this at random, and it only strikes from where it stands.
(defconst NOVICE-LUCK 24)

; Seeded from the state before each search. The product stays below 2^24, where numbers are exact.
(defvar *dice* nil)
(defn roll (n)
  (set *dice* (mod (+ (* *dice* 251) 17) DICE-FACES))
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
  (let best from)
  (let least CELLS)
  (dolist (cell cells)
    (when (< (inline-gap from cell) least)
      (set best cell)
      (set least (gap from cell))))
  best)

; The worth of the control points in `leads`, a list of (cell . lead without this unit), with the unit on `cell`.
(defn points-worth (leads power cell)
  (let sum 0)
  (while leads
    (let reach (- power (inline-gap cell (car (car leads)))))
    (let lead (if (< 0 reach) (+ (cdr (car leads)) reach) (cdr (car leads))))
    (add! sum (* (if (< 0 lead) 1 (< lead 0) -1 0)
                 (+ (tuned point-gain)
                    (* (tuned margin-gain) (if (< (abs lead) (tuned margin-cap)) (abs lead) (tuned margin-cap))))))
    (set leads (cdr leads)))
  sum)

(defn action-gain (unit target style)
  (cond ((is target GROUND) (tuned style-fort style))
        ((is (side-of target) (side-of unit))
         (if (zero? (+ (partner unit) (partner target))) (tuned style-pair style) 0))
        (else
         (let dealt (min (damage unit target) (health target)))
         (set *work* (- *work* STRIKE-WORK))
         (let worth (+ (/ (* dealt (+ (tuned unit-value (kind target)) (tuned value-base))) (tuned value-divisor))
                       (if (< dealt (health target)) 0 (vital? target) WIN-GAIN (tuned kill-gain))))
         (let percent (if (and (is *depth* 1) (zero? (must-act)))
                          (tuned style-caution *style*)
                          (tuned style-attack style)))
         (+ (div (* worth percent) 100) (if (member target *quarry*) (tuned quarry-gain) 0)))))

(defn completes-pattern? (unit cell)
  (let mark *journal*)
  (relocate unit cell)
  (let found (and (in-pattern? unit) (formed? (goal))))
  (undo-to mark)
  (set *work* (- *work* STRIKE-WORK))
  found)

; What a step toward `hunted` gains. A style that retreats turns it round for a wounded unit with an enemy near.
(defn chase-gain (unit hunted style)
  (if (and (< 0 (tuned style-retreat style)) (<= (health unit) (tuned wounded)) (< (gap (place unit) hunted) 3))
      (- 0 (tuned style-retreat style))
      (+ (tuned style-hunt style) (if (member (occupant hunted) *quarry*) (tuned step-gain) 0))))

; The best few of a unit's moves that gain more than `bar`. `margins` is (cell . lead) for each control point, and
; `prey` the cells to hunt.
(defn unit-choices (unit moves style margins prey bar)
  (let home (place unit))
  (let power (presence unit))
  (let hunted (nearest home prey))
  (let chase (chase-gain unit hunted style))
  (let step (tuned step-gain))
  (let aim hunted)
  (let least CELLS)
  (let leads nil)
  (dolist (lead margins)
    (let distance (gap home (car lead)))
    (when (< distance least)
      (set aim (car lead))
      (set least distance))
    (when (< distance (+ power 2)) (push! (cons (car lead) (- (cdr lead) (max 0 (- power distance)))) leads)))
  (let base (- (points-worth leads power home) (* step (gap home aim)) (* chase (gap home hunted))))
  (let move-work (+ MOVE-WORK (* POINT-WORK (length leads))))
  (let shaping (and (is (objective) FORM-PATTERN) (is (side-of unit) OPERATOR)))
  (let kept nil)
  (dolist (move moves)
    (let cell (bit-and move 255))
    (let gain (if *novice*
                  (roll NOVICE-LUCK)
                  (- (if leads (points-worth leads power cell) 0)
                     (* step (inline-gap cell aim))
                     (* chase (inline-gap cell hunted))
                     base)))
    (when (bit? move TARGET-BITS)
      (add! gain (if (and *novice* (/= cell home)) (- 0 NOVICE-LUCK) (action-gain unit (move-target move) style))))
    (when (and shaping (completes-pattern? unit cell)) (add! gain WIN-GAIN))
    (set *work* (- *work* move-work))
    (when (< bar gain) (set kept (keep (cons gain move) kept (tuned moves-per-unit)))))
  kept)

; The `most` best choices of the side to move. Passing gains nothing, and is among them if little else does.
(defn best-choices (most)
  (let side (to-move))
  (let foes (units (other side)))
  (let cut (unsupplied side))
  (let margins nil)
  (let prey nil)
  (let choices (list (cons 0 PASS)))
  (dolist (cell (control-points)) (push! (cons cell (margin side cell)) margins))
  (dolist (foe foes)
    (when (or (member foe *quarry*) (not (member (car *quarry*) foes))) (push! (place foe) prey)))
  (when (and (is side OPERATOR) (is (objective) FORM-PATTERN)) (set prey (list (place (car (units side))))))
  (set *work* (- *work* POSITION-WORK (* MARGIN-WORK (length margins))))
  (dolist (unit (actors))
    (let bar (or (car (nth choices (- most 1))) 0))
    (set *work* (- *work* UNIT-WORK))
    (dolist (choice (unit-choices unit (moves-with unit cut foes) (if (zero? *depth*) *style* STYLE-BALANCED)
                                  margins prey bar))
      (set choices (keep choice choices most))))
  choices)
