; What a move gains at once for the side that makes it. A choice's `gain` leaves out the control points, which the
; search reads from the position that follows. Its `promise` has an estimate of them too, and only orders the choices.
; Gains are whole numbers: with fractions, rounding would let a refuted move score a hair above the bound that refuted it.

; The ply being weighed, from 0. The style weighs the move to be made and the strike that answers it. Deeper plies are
; weighed evenly, so that looking further never magnifies a personality's bias.
(defvar *depth* 0)
(defconst MOST-PLIES 8)
(defvar *stakes* (make-vector MOST-PLIES nil))

; The choices so far, best first, after a dummy; how many to keep; and the promise that another must beat.
(defvar *kept* nil)
(defvar *most* nil)
(defvar *bar* nil)

; Unless this is nil, a choice must pass `survives?` to be kept. It is the work that must be left for the search.
(defvar *wary* nil)

; The position's enemies, as (cell unit . massed blow or nil); its control points, as (cell . `point-lead`) from the
; mover's side; the sum of their worths; and the promise of a pass.
(defvar *foes* nil)
(defvar *points* nil)
(defvar *sum* nil)
(defvar *idle* nil)

; The unit being weighed and its steps, each as (promise . cell + 256 x gain); and how many cells to keep for each of its moves.
; These are not arguments because each would hold four of the deck's root slots, at the deepest point of the search.
(defvar *unit* nil)
(defvar *cells* nil)
(defvar *spread* nil)

(definline step-cell (step) (bit-and (cdr step) 255))

; What each piece of work costs, as measured on the metered deck.
(defconst POSITION-WORK 20)
(defconst UNIT-WORK 7)
(defconst CELL-WORK 4)
(defconst STRIKE-WORK 14)
(defconst SHAPE-WORK 8)

; A novice's moves gain up to this at random, and it only strikes from where it stands.
(defconst NOVICE-LUCK 24)

; Puts a choice after its equals in the list that follows `head`, and cuts that to `most`. Returns the last one's
; promise if the list is full.
(defn keep (choice head most)
  (while (and head (< 0 most))
    (when (and choice (or (not (cdr head)) (< (car (car (cdr head))) (car choice))))
      (setcdr head (cons choice (cdr head)))
      (set choice nil))
    (set head (cdr head))
    (dec! most))
  (and head (do (setcdr head nil) (car (car head)))))

; When work is short, one move that survives is enough.
(defn offer (choice)
  (when (and (< *bar* (car choice))
             (or (not *wary*) (and (or (< *wary* *work*) (not (cdr *kept*))) (survives? (car (cdr choice))))))
    (set *bar* (or (keep choice *kept* *most*) *bar*))))

; What a sum of *worths* comes to. `loss` is for holding fewer points than the other side.
(defn ground-worth (sum loss)
  (let held (round (/ sum HELD)))
  (- sum (* held HELD) (if (< 0 held) (- 0 *majority*) (< held 0) loss 0)))

(defn strike-gain (target dealt)
  (let before (unit-health target))
  (let after (if (< dealt before) (- before dealt) 0))
  (let blow (plain-blow target))
  (let worth (+ (/ (* (- before after) (+ (tuned unit-value (unit-kind target)) (tuned value-base)))
                   (tuned value-divisor))
                (* (tuned blow-gain) (- (ceil (/ before blow)) (ceil (/ after blow))))))
  (+ (div (* (if (vital? target) (* worth (tuned vital-times)) (zero? after) (+ worth (tuned kill-gain)) worth)
             (or (vector-ref *stakes* *depth*) 100))
          100)
     (if (member target *quarry*) (blend 0 (tuned quarry-gain)) 0)))

; The best of the unit's steps as they are or, given a foe, as strikes on it.
(defn best-steps (foe)
  (let move (make-move *unit* 0 0))
  (let home (unit-place *unit*))
  (let gain 0)
  (let promise 0)
  (let best (list nil))
  (let bar *bar*)
  (when foe
    (let target (car (cdr foe)))
    (let dealt (blow-from (cdr (cdr foe)) (gap home (car foe))))
    (spend! STRIKE-WORK)
    (add! move (make-move 0 0 target))
    (set gain (strike-gain target dealt))
    (set promise (+ gain (if (< dealt (unit-health target)) 0 (vital? target) WIN-GAIN *majority*))))
  (dolist (step *cells*)
    (when (and (< bar (+ promise (car step)))
               (if foe (is (inline-gap (step-cell step) (car foe)) 1) (/= (step-cell step) home)))
      (let choice (cons (+ promise (car step)) (cons (+ move (step-cell step)) (+ gain (div (cdr step) 256)))))
      (set bar (or (keep choice best *spread*) bar))))
  (cdr best))

(defmacro offer-steps (foe) `(dolist (choice (best-steps ,foe)) (offer choice)))

; Weighs each cell that the unit can reach. `near` is the points that it could sway. It is `crowded` if two enemies are
; in its range.
(defn weigh-cells (near crowded)
  (let home (unit-place *unit*))
  (let course (vector-ref *courses* *unit*))
  (let here (blob-ref course home))
  (let power (presence *unit*))
  (let mate (and (< 0 (partner *unit*)) (follower-cell *unit*)))
  (let loss (+ *majority* *share*))
  (let rest *sum*)
  (let leads nil)
  (dolist (point near)
    (push! (cons (car point) (- (cdr point) (influence-on (car point) home power))) leads)
    (set rest (- rest (vector-ref *worths* (cdr point)))))
  (set *cells* nil)
  (dolist (cell (reach home (blob-ref *steps* *unit*)))
    (let gain (* COURSE-UNIT (- (blob-ref course cell) here)))
    (let sum rest)
    (set near leads)
    (while near
      (add! sum (vector-ref *worths* (+ (cdr (car near)) (inline-influence (car (car near)) cell power))))
      (set near (cdr near)))
    (when (and crowded (cdr (beside cell (other (to-move))))) (set gain (- gain (tuned crowd-loss))))
    (when (and mate (is (gap cell mate) 1)) (add! gain (tuned command-gain)))
    (spend! CELL-WORK)
    (push! (cons (+ gain (if (is sum *sum*) *idle* (ground-worth sum loss))) (+ cell (* 256 gain))) *cells*))
  (when (forming?) (favour-shapes)))

(defn favour-shapes ()
  (dolist (step *cells*)
    (spend! SHAPE-WORK)
    (when (completes-pattern? *unit* (step-cell step)) (setcar step (+ (car step) WIN-GAIN)))))

; The cell of the partner with whom a unit acts twice a turn, unless that partner is about to follow it.
(defn follower-cell (unit)
  (and (is (synergy-of unit (partner unit)) COMMAND-AND-CONTROL)
       (or (< 0 (must-act)) (zero? (synergy unit)))
       (place (partner unit))))

; Those of some lists that start with a cell less than `range` from `home`.
(defn within (home range items)
  (let found nil)
  (while items
    (when (< (inline-gap home (car (car items))) range) (push! (car items) found))
    (set items (cdr items)))
  found)

; Offers the unit's steps and strikes. A unit far from every point and enemy can only march, so once there are better
; choices than that it is not looked at.
(defn offer-unit ()
  (let home (unit-place *unit*))
  (let steps (blob-ref *steps* *unit*))
  (let near (within home (+ steps (tuned influence)) *points*))
  (let targets (within home (+ steps 2) *foes*))
  (spend! UNIT-WORK)
  (when (or near targets (< *bar* (+ *idle* (* steps (tuned step-gain)))) (zero? *depth*) (forming?))
    (weigh-cells near (cdr targets))
    (while targets
      (unless (cdr (cdr (car targets))) (setcdr (cdr (car targets)) (massed-blow (car (cdr (car targets))))))
      (offer-steps (car targets))
      (set targets (cdr targets)))
    (offer-steps nil)))

; The sum of the control points' worths to a side. It leaves them in *points*.
(defn survey-worths (side)
  (let sum 0)
  (set *points* nil)
  (when (is (objective) WIN-SHARES)
    (each-point (i cell)
      (push! (cons cell (if (is side OPERATOR) (point-lead i) (- (* 2 EVEN-STANDING) (point-lead i)))) *points*)
      (add! sum (vector-ref *worths* (cdr (car *points*))))))
  sum)

; Leaves in *kept* the *most* best steps and strikes of the side to move. Passing is among them if little else gains.
(defn gather-choices ()
  (set *sum* (survey-worths (to-move)))
  (set *idle* (ground-worth *sum* (+ *majority* *share*)))
  (set *kept* (list nil))
  (set *bar* (- 0 BEYOND))
  (offer (cons *idle* (cons PASS 0)))
  (set *foes* nil)
  (dolist (foe (vector-ref *ranks* (other (to-move))))
    (when (< 0 (unit-place foe)) (push! (list (unit-place foe) foe) *foes*)))
  (spend! POSITION-WORK)
  (let rank (if (zero? (must-act)) (vector-ref *ranks* (to-move)) (list (must-act))))
  (while rank
    (set *unit* (car rank))
    (when (< 0 (unit-place *unit*)) (offer-unit))
    (set rank (cdr rank))))

; A fort is worth most where its unit means to stay, and a pair if it can act twice a turn.
(defn standing-gain (unit target)
  (let posted (vital? unit))
  (dolist (point *points*)
    (when (< (gap (place unit) (car point)) 2) (set posted t)))
  (cond ((is target GROUND) (* (styled fort) (if posted 2 1)))
        ((< 0 (+ (partner unit) (partner target))) 0)
        ((is (synergy-of unit target) COMMAND-AND-CONTROL) (+ (styled pair) (* 3 (tuned command-gain))))
        (else (styled pair))))

(defn novice-choices ()
  (set *kept* (list nil (cons 0 PASS)))
  (dolist (unit (actors))
    (dolist (move (unit-moves unit))
      (let strikes (is (side-of (move-target move)) (other (to-move))))
      (keep (cons (+ (roll NOVICE-LUCK) (if (not strikes) 1 (is (move-cell move) (place unit)) NOVICE-LUCK (- 0 BEYOND)))
                  move)
            *kept* (car *widths*))))
  (cdr *kept*))

(defn gather-first-choices ()
  (gather-choices)
  (dolist (unit (actors))
    (dolist (move (with-standing-moves unit nil))
      (let gain (standing-gain unit (move-target move)))
      (offer (cons (+ *idle* gain) (cons move gain))))))

; Leaves in *kept* the choices for the move to be made. None of them loses at once, unless every move does. If passing would, then every
; move is weighed, and not only each unit's best few.
(defn first-choices ()
  (let danger (not (survives? PASS)))
  (set *depth* 0)
  (set *most* (shortlist))
  (set *spread* (if danger BEYOND (tuned moves-per-unit)))
  (set *wary* (/ *work* 2))
  (gather-first-choices)
  (set *wary* nil)
  (set *spread* 1)
  (unless (cdr *kept*) (gather-first-choices))
  (let passes nil)
  (dolist (choice (cdr *kept*))
    (when (is (car (cdr choice)) PASS) (set passes t)))
  (unless (or danger passes) (keep (cons *idle* (cons PASS 0)) *kept* BEYOND)))
