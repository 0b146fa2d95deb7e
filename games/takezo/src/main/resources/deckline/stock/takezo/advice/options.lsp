; What a move is good for, as far as can be told without a search. It gives each unit a few options with their reasons,
; and the debrief its ratings.

; From the least pressing to the most.
(defenum NO-REASON FORTIFIES ADVANCES THREATENS SHAPES PAIRS ESCAPES STRIKES FLANKS CLAIMS TAKES REASONS)

(defconst OPTIONS-A-UNIT 3)
(defconst OPTION-SLOTS (* OPTIONS-A-UNIT (+ SIDE-UNITS 1)))

; What is worked out once a turn, so that the keys of the turn need not. An option's rank is 0 if there is none.
(deffields *outlook* OUTLOOK-SIZE
  has-options (known-mobility UNIT-SLOTS) (cut-off UNIT-SLOTS) (known-defence UNIT-SLOTS) (known-synergy UNIT-SLOTS)
  (strikes-left UNIT-SLOTS)
  (option-rank OPTION-SLOTS) (option-reason OPTION-SLOTS) (option-cell OPTION-SLOTS) (option-target OPTION-SLOTS)
  (option-exposed OPTION-SLOTS))

; The cells that the operator should be making for.
(defvar *aims* nil)

(defn distance-to-nearest (cell cells)
  (let least 99)
  (dolist (other cells)
    (when (< (inline-gap cell other) least) (set least (inline-gap cell other))))
  least)

(defn places-of (side skipped)
  (let cells nil)
  (dolist (unit (units side))
    (unless (is unit skipped) (push! (place unit) cells)))
  cells)

(defn aims-of (unit)
  (let cells nil)
  (when (is (objective) WIN-SHARES)
    (each-point (i cell) (unless (< EVEN-STANDING (point-lead i)) (push! cell cells))))
  (or cells
      (case (objective)
        (WIN-SHARES (or (control-points) (places-of OPPONENT 0)))
        (CAPTURE (list (place (goal))))
        (else (places-of OPERATOR unit)))))

; How many more of the control points would be the operator's, less the opponent's, with a unit moved to `to`.
(defn points-gained (unit to power)
  (let gained 0)
  (each-point (i cell)
    (let lead (- (point-lead i) EVEN-STANDING))
    (let rise (- (influence-on cell to power) (influence-on cell (unit-place unit) power)))
    (unless (zero? rise) (add! gained (- (sign (+ lead rise)) (sign lead)))))
  gained)

(defn shape-at? (unit cell)
  (and (member cell *beside-friends*)
       (do (let mark *journal*)
           (relocate unit cell)
           (let found (in-pattern? unit))
           (undo-to mark)
           found)))

; What `consider` finds out about a unit before its moves are judged.
(defvar *beside-friends* nil)
(defvar *foe-places* nil)
(defvar *aim-gap* 0)
(defvar *power* 0)

(defn consider (unit)
  (let home (place unit))
  (let steps (known-mobility unit))
  (map-strikers unit steps)
  (set *aims* (aims-of unit))
  (set *aim-gap* (distance-to-nearest home *aims*))
  (set *power* (presence unit))
  (set *beside-friends* nil)
  (set *foe-places* nil)
  (dolist (cell (and (not (in-pattern? unit)) (places-of OPERATOR unit)))
    (when (<= (gap home cell) (+ steps 1))
      (each-neighbour (next cell) (push! next *beside-friends*))))
  (dolist (cell (places-of OPPONENT 0))
    (when (and (< (+ steps 1) (gap home cell)) (<= (gap home cell) (+ steps steps 1))) (push! cell *foe-places*))))

(defn beside-a-friend? (unit cell)
  (let friends (beside cell OPERATOR))
  (or (cdr friends) (and friends (/= (car friends) unit))))

(defn strike-reason (unit target)
  (cond ((<= (health target) (damage unit target)) TAKES)
        ((beside-a-friend? unit (place target)) FLANKS)
        (else STRIKES)))

(defn step-reason (unit cell)
  (let gained (if (is (objective) WIN-SHARES) (points-gained unit cell *power*) 0))
  (cond ((< 0 gained) CLAIMS)
        ((and (exposed? (unit-place unit)) (not (exposed? cell))) ESCAPES)
        ((< gained 0) NO-REASON)
        ((shape-at? unit cell) SHAPES)
        ((< (distance-to-nearest cell *aims*) *aim-gap*) ADVANCES)
        ((<= (distance-to-nearest cell *foe-places*) (+ (known-mobility unit) 1)) THREATENS)
        (else NO-REASON)))

; The best reason for a move of the unit that was last considered.
(defn reason-for (move)
  (let target (move-target move))
  (cond ((zero? target) (step-reason (move-unit move) (move-cell move)))
        ((is target GROUND) (if (exposed? (move-cell move)) FORTIFIES NO-REASON))
        ((is (side-of target) OPERATOR) PAIRS)
        (else (strike-reason (move-unit move) target))))

; Keeps a unit's options in order of rank, with one for each reason.
(defn offer-option (first move reason rank)
  (let last first)
  (while (and (< last (+ first OPTIONS-A-UNIT -1)) (/= (option-reason last) reason)) (inc! last))
  (when (< (option-rank last) rank)
    (while (and (< first last) (< (option-rank (- last 1)) rank))
      (for (at (+ OPTION-RANK-AT last) OUTLOOK-SIZE OPTION-SLOTS) (blob-set! *outlook* at (blob-ref *outlook* (- at 1))))
      (dec! last))
    (option-rank! last rank)
    (option-reason! last reason)
    (option-cell! last (move-cell move))
    (option-target! last (move-target move))
    (option-exposed! last (if (exposed? (move-cell move)) 1 0))))

; Of two moves with one reason, a safe one comes first, and then the one that ends nearer an aim.
(defn list-options (unit moves)
  (consider unit)
  (dolist (move moves)
    (let reason (reason-for move))
    (when (< NO-REASON reason)
      (offer-option (* OPTIONS-A-UNIT unit) move reason
                    (+ (* 20 reason) (if (exposed? (move-cell move)) 0 10)
                       (- 9 (min 9 (distance-to-nearest (move-cell move) *aims*)))))))
  (set *beside-friends* nil))

; For each unit that may act, a blob with the cell and the target of each of its moves.
(defvar *kept-moves* (make-vector UNIT-SLOTS nil))

(defn keep-moves (unit moves)
  (let kept (vector-set! *kept-moves* unit (make-blob (* 2 (length moves)))))
  (for (at 0 (blob-length kept) 2)
    (blob-set! kept at (move-cell (car moves)))
    (blob-set! kept (+ at 1) (move-target (car moves)))
    (set moves (cdr moves))))

; Expands its body with `cell` and `target` bound, for each move of a unit that may act.
(defmacro each-move (names . body)
  `(when (< 0 ,(nth names 2))
     (let %kept (vector-ref *kept-moves* ,(nth names 2)))
     (for (%at 0 (blob-length %kept) 2)
       (let ,(car names) (blob-ref %kept %at))
       (let ,(nth names 1) (blob-ref %kept (+ %at 1)))
       ,@body)))

; As `unit-moves`, but quicker.
(defn moves-of (unit)
  (let moves nil)
  (each-move (cell target unit) (push! (make-move unit cell target) moves))
  (reverse moves))

; A puzzle has no options, since finding the move is the puzzle.
(definline has-options? () (< 0 (has-options)))

; The strikes that one attacker would need to take a unit, unrounded.
(defn endurance (unit) (/ (health unit) (max 1 (lone-blow unit) (tuned least-damage))))

(defn take-outlook ()
  (set *outlook* (make-blob OUTLOOK-SIZE))
  (dotimes (side 2)
    (let cut (unsupplied side))
    (dolist (unit cut) (cut-off! unit 1))
    (dolist (unit (units side))
      (known-mobility! unit (mobility unit cut))
      (known-defence! unit (min 255 (defence unit)))
      (known-synergy! unit (synergy unit))
      (strikes-left! unit (ceil (endurance unit)))))
  (has-options! (if (and (units OPPONENT) (/= (contract-class) TACTICAL-PUZZLE)) 1 0))
  (dolist (unit (actors))
    (let moves (unit-moves unit))
    (keep-moves unit moves)
    (when (has-options?) (list-options unit moves))))

;;; The debrief's ratings. `ideas` has a bit for each reason that one of the operator's moves has had.

(deffields *ratings* RATINGS-SIZE (own-moves :word) (wasted-moves :word) (ideas :word))

; Passing is no waste while time is on the operator's side, or when a pair's second unit has nothing to add.
(defn worth-waiting? ()
  (or (< 0 (must-act)) (is (objective) SURVIVE) (and (is (objective) WIN-SHARES) (< 0 (points-lead)))))

; Call this before the operator's move is made.
(defn rate-move (move)
  (let reason (if (is move PASS) NO-REASON (do (consider (move-unit move)) (reason-for move))))
  (inc! (own-moves))
  (cond ((< NO-REASON reason) (ideas! (bit-or (ideas) (bit-shl 1 reason))))
        ((not (and (is move PASS) (worth-waiting?))) (inc! (wasted-moves)))))

(defn efficiency () (round (* 100 (- 1 (/ (wasted-moves) (max 1 (own-moves)))))))

(defn strategic-depth ()
  (let count 0)
  (dotimes (reason REASONS)
    (when (bit? (ideas) (bit-shl 1 reason)) (inc! count)))
  count)
