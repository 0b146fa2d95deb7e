; What the objective asks of each unit. It is worked out once for a whole search, so that weighing a step is a look-up.

; For each unit, a blob of what it is worth having on each cell near it, in units of COURSE-UNIT, and its mobility. For
; each side, its units, with those nearest to the fight first.
(defconst COURSE-UNIT 2)
(defvar *courses* nil)
(defvar *steps* nil)
(defvar *ranks* nil)

; The worth of a control point for each `point-lead`, and the gains for holding most of them and for a share. All are 0
; unless the game is for shares. A point that is held is worth HELD besides, so that a sum of them tells how many are.
(defvar *worths* nil)
(defvar *majority* nil)
(defvar *share* nil)
(defconst HELD 16384)

(defconst COURSE-WORK 6)
(defconst WALK-WORK 2)

; The walks so far, as (cell . blob).
(defvar *walks* nil)

; A blob of 1 more than the steps from each cell to `goal`, round blocked cells but through units.
(defn walk-to (goal)
  (unless (assoc goal *walks*)
    (let steps (make-blob CELLS))
    (let queue (list goal))
    (let last queue)
    (blob-set! steps goal 1)
    (while queue
      (let far (+ (blob-ref steps (car queue)) 1))
      (each-neighbour (next (car queue))
        (when (and (zero? (blob-ref steps next)) (< (occupant next) WALL))
          (blob-set! steps next far)
          (setcdr last (list next))
          (set last (cdr last))))
      (set queue (cdr queue)))
    (spend! (* WALK-WORK (size) (size)))
    (push! (cons goal steps) *walks*))
  (cdr (assoc goal *walks*)))

; The cell of the nearest of some units, or `from` if there are none.
(defn nearest (from candidates)
  (let best nil)
  (dolist (unit candidates)
    (when (or (not best) (< (gap from (place unit)) (gap from best))) (set best (place unit))))
  (or best from))

; A blob that is 1 on the cells that a side could strike.
(defn field-of-fire (side)
  (let fire (make-blob CELLS))
  (dolist (unit (units side))
    (dolist (cell (reach (place unit) (blob-ref *steps* unit)))
      (dolist (step DIRECTIONS) (blob-set! fire (+ cell step) 1))))
  fire)

; A side's units, the nearest to a control point or an enemy first.
(defn by-nearness (side)
  (let foes (units (other side)))
  (let ranks (list nil))
  (dolist (unit (units side))
    (let distance (gap (place unit) (nearest (place unit) foes)))
    (let at ranks)
    (when (is (objective) WIN-SHARES)
      (each-point (i cell) (set distance (min distance (gap (place unit) cell)))))
    (while (and (cdr at) (<= (div (car (cdr at)) UNIT-SLOTS) distance)) (set at (cdr at)))
    (setcdr at (cons (+ (* UNIT-SLOTS distance) unit) (cdr at))))
  (let at (cdr ranks))
  (while at
    (setcar at (mod (car at) UNIT-SLOTS))
    (set at (cdr at)))
  (cdr ranks))

; The thinker's bias about a cell or a unit, from 0 to `most`. It holds for a whole game, and differs from game to game,
; so that no list of keys wins them all.
(defn leaning (unit thing most)
  (let dice (mod (* (+ (mod (seed) 4093) 1) (+ (mod (* thing 97) 1021) 1)) 1031))
  (if (is (side-of unit) (to-move)) (blend 0 (div (* dice (+ most 1)) 1031)) 0))

; A point can seem this many steps further off, and a unit's steps can gain this much more.
(defconst POINT-LEANING 3)
(defconst UNIT-LEANING 12)

; A unit goes this many steps further rather than add a point of influence where the lead is already safe.
(defconst SURPLUS-STEPS 4)
(defconst SAFE-LEAD 1)

; The control point where a unit is most needed: a near one that is not safe without it. `leads` is (cell . lead) for
; each, and counts the units already sent there.
(defn claim-point (unit leads)
  (let best (cons (place unit) 0))
  (let least BEYOND)
  (dolist (point leads)
    (let lead (- (cdr point) (influence-on (car point) (place unit) (presence unit))))
    (let cost (+ (gap (place unit) (car point)) (* SURPLUS-STEPS (max 0 (- lead SAFE-LEAD)))
                 (leaning unit (car point) POINT-LEANING)))
    (when (< cost least)
      (set least cost)
      (set best point)))
  (setcdr best (+ (cdr best) (max 0 (- (tuned influence) 1 (influence-on (car best) (place unit) (presence unit))))))
  (car best))

; Where the objective wants a unit, as (cell . near enough). In a capture both sides go to the marked unit. Otherwise,
; with no shares to win, the operator closes ranks and the opponent comes for them.
(defn post-of (unit leads)
  (let operator (is (side-of unit) OPERATOR))
  (case (objective)
    (WIN-SHARES (cons (claim-point unit leads) (- (tuned influence) 1)))
    (CAPTURE (cons (place (goal)) (if operator 1 2)))
    (else (cons (if operator (place (car (units OPERATOR))) (nearest (place unit) (units OPERATOR))) 1))))

; The cell of a friend that a unit could pair with to act twice a turn, if neither has a partner.
(defn commander-of (unit)
  (let found nil)
  (dolist (friend (units (side-of unit)))
    (when (and (is (synergy-of unit friend) COMMAND-AND-CONTROL) (zero? (+ (partner unit) (partner friend))))
      (push! friend found)))
  (and found (nearest (place unit) found)))

; After this turn, a thinker that has not attacked in its last five moves is restless.
(defconst RESTLESS-TURN 8)
(defconst RESTLESS-TIMES 4)

; What a restless thinker adds to each step toward the prey for the unit nearest to it, so that one unit closes in and
; the army does not creep up in line. It is for styles that hunt, and for a side that loses if nothing happens.
(defn urge (unit prey)
  (let side (to-move))
  (let leads (and (< RESTLESS-TURN (turn)) (is (place unit) (nearest prey (units side)))))
  (dotimes (age HABITS)
    (when (is (habit (+ (* HABITS side) age)) ATTACKING) (set leads nil)))
  (cond ((not leads) 0)
        ((and (/= (objective) WIN-SHARES) (is side (if (is (objective) CAPTURE) OPERATOR OPPONENT)))
         (* 2 (tuned step-gain)))
        (else (* RESTLESS-TIMES (max 0 (- (tuned style-hunt *style*) (tuned style-hunt STYLE:BALANCED)))))))

; What a unit gains for each step toward its prey and for being in the enemy's reach, as (chase . contact). Either may
; be a loss. The other side is taken to play the balanced style.
(defn appetite (unit prey)
  (let own (is (side-of unit) (to-move)))
  (let hurt (<= (health unit) (tuned wounded)))
  (cond ((and (vital? unit) (or hurt (is (side-of unit) OPPONENT)))
         (cons (if hurt (- 0 (tuned step-gain)) 0) (- 0 (tuned contact-gain))))
        ((and (is (side-of unit) OPERATOR) (< CAPTURE (objective))) (cons 0 0))
        ((not own) (cons (tuned style-hunt STYLE:BALANCED) (tuned contact-gain)))
        ((and hurt (< 0 (styled retreat)) (< (gap (place unit) prey) 3)) (cons (- 0 (styled retreat)) 0))
        (else (cons (+ (styled hunt) (urge unit prey)) (div (* (tuned contact-gain) (- 200 (styled caution))) 100)))))

(defn hunted-by (side)
  (cond ((and (is (objective) CAPTURE) (is side OPERATOR)) (list (goal)))
        ((and (is side (to-move)) *quarry*) *quarry*)
        (else (units (other side)))))

; A unit gains for each step to its post, as its appetite says, and for standing by its commander. Only the cells that
; two of its moves could reach are mapped.
(defn course-of (unit post fire)
  (let home (place unit))
  (let prey (nearest home (hunted-by (side-of unit))))
  (let wants (appetite unit prey))
  (let commander (commander-of unit))
  (when (and commander (/= (kind unit) EXECUTIVE) (< 1 (gap home commander))) (set post (cons commander 1)))
  (let to-post (walk-to (car post)))
  (let to-prey (if (zero? (car wants)) to-post (walk-to prey)))
  (let near (+ (cdr post) 1))
  (let pace (+ (tuned step-gain) (leaning unit unit UNIT-LEANING)))
  (let base (+ (* 128 COURSE-UNIT) (* pace (max near (blob-ref to-post home))) (* (car wants) (blob-ref to-prey home))))
  (let radius (* (blob-ref *steps* unit) (if (nth *widths* 2) 2 1)))
  (let course (make-blob CELLS))
  (for (row (max 0 (- (row-of home) radius)) (min (size) (+ (row-of home) radius 1)))
    (let span (- radius (abs (- row (row-of home)))))
    (spend! (+ COURSE-WORK span span))
    (for (cell (cell-at row (max 0 (- (column-of home) span))) (cell-at row (min (size) (+ (column-of home) span 1))))
      (let worth (+ (- base (* pace (max near (blob-ref to-post cell))) (* (car wants) (blob-ref to-prey cell)))
                    (* (cdr wants) (blob-ref fire cell))
                    (if (and commander (is (inline-gap cell commander) 1)) (tuned command-gain) 0)))
      (blob-set! course cell (clamp (div worth COURSE-UNIT) 0 255))))
  course)

; The fewer shares a side still needs, or the fewer turns are left, the more the control points count beside the units.
(defn value-points ()
  (let left (min (- (goal) (max (shares OPERATOR) (shares OPPONENT))) (- (turn-limit) (turn) -1)))
  (let urgency (if (is (objective) WIN-SHARES) (+ 1 (/ (tuned urgency) (+ left 1))) 0))
  (let worth 0)
  (let loss 0)
  (set *majority* (round (* urgency (tuned majority-gain))))
  (set *share* (round (* urgency (tuned share-gain))))
  (set *worths* (make-vector 256 0))
  (for (lead 1 (if (zero? urgency) 1 EVEN-STANDING))
    (when (or (is lead 1) (<= lead (tuned margin-cap)))
      (let plain (+ (tuned point-gain) (* (tuned margin-gain) (min lead (tuned margin-cap)))))
      (set worth (+ HELD (round (* urgency plain))))
      (set loss (- 0 worth)))
    (vector-set! *worths* (+ EVEN-STANDING lead) worth)
    (vector-set! *worths* (- EVEN-STANDING lead) loss)))

(defn plot-courses ()
  (set *courses* (make-vector UNIT-SLOTS))
  (set *steps* (make-blob UNIT-SLOTS))
  (set *ranks* (vector (by-nearness OPERATOR) (by-nearness OPPONENT)))
  (value-points)
  (dotimes (side 2)
    (let cut (unsupplied side))
    (dolist (unit (units side)) (blob-set! *steps* unit (mobility unit cut))))
  (dotimes (side 2)
    (let fire (field-of-fire (other side)))
    (let leads nil)
    (each-point (i cell) (push! (cons cell (margin side cell)) leads))
    (dolist (unit (vector-ref *ranks* side))
      (vector-set! *courses* unit (course-of unit (post-of unit leads) fire))))
  (set *walks* nil))
