; The search: alpha-beta over each position's few best choices, scoring a line as the sum of its gains.

; The search recurses with no arguments, because each would hold four of the deck's 256 root slots at every ply.
; *alpha* and *beta* are the window that it is called with, and it leaves its score in *alpha*.
(defvar *alpha* nil)
(defvar *beta* nil)

(defn ground (side)
  (let sum (survey-worths side))
  (+ (ground-worth sum *majority*) (* *share* (share-lead side))))

; Makes a choice's move and, for a pair that acts twice, the most promising second. Returns the gain, with the ground
; and the ending that came of it. Each ply counts for less than the one before: otherwise a deep search sees no harm in
; putting a good move off.
(defn try-choice (choice)
  (let side (to-move))
  (let gain (- (cdr (cdr choice)) (ground side)))
  (apply-move (car (cdr choice)))
  (when (and (< 0 (must-act)) (is (outcome) PLAYING))
    (set *most* 1)
    (gather-choices)
    (set choice (car (cdr *kept*)))
    (add! gain (cdr (cdr choice)))
    (apply-move (car (cdr choice))))
  (spend! TRIAL-WORK)
  (div (* (+ gain (ground side)
             (if (is (outcome) (victory-of side)) WIN-GAIN (is (outcome) (victory-of (other side))) (- 0 WIN-GAIN) 0))
          (- 100 (* (tuned ply-discount) *depth*)))
       100))

; Adds to `score` that of the best line after the move just tried. With no opponent, the same side moves again. The
; call stands alone, since each form around it would hold more root slots at every ply.
(defmacro search-on (side score alpha beta)
  `(when (and *widths* (is (outcome) PLAYING))
     (set *alpha* (if (is ,side (to-move)) (- ,alpha ,score) (- ,score ,beta)))
     (set *beta* (+ *alpha* (- ,beta ,alpha)))
     (search)
     (set ,score (if (is ,side (to-move)) (+ ,score *alpha*) (- ,score *alpha*)))))

(defn search ()
  (let alpha *alpha*)
  (let beta *beta*)
  (let side (to-move))
  (let mark *journal*)
  (let widths *widths*)
  (inc! *depth*)
  (set *most* (car widths))
  (gather-choices)
  (let choices (cdr *kept*))
  (set *widths* (cdr widths))
  (while choices
    (let score (try-choice (car choices)))
    (search-on side score alpha beta)
    (undo-to mark)
    (when (< alpha score) (set alpha score))
    (set choices (and (< alpha beta) (< 0 *work*) (cdr choices))))
  (set *widths* widths)
  (dec! *depth*)
  (set *alpha* alpha))

; Searches each choice in *kept* with *widths* for the later plies, and leaves there the `most` best, with their scores
; in place of their promises. One that the work ran out on is left out. A pass has no luck.
(defn score-choices (most)
  (let choices (cdr *kept*))
  (let side (to-move))
  (let mark *journal*)
  (let ranked (list nil))
  (let bar (- 0 BEYOND))
  (while choices
    (let choice (car choices))
    (when (and *on-think* (cdr *widths*)) (*on-think*))
    (let score (+ (try-choice choice) (if (and *whim* (/= (car (cdr choice)) PASS)) (roll (+ *whim* 1)) 0)))
    (search-on side score bar BEYOND)
    (undo-to mark)
    (setcar choice score)
    (when (or (< 0 *work*) (not (cdr ranked))) (set bar (or (keep choice ranked most) bar)))
    (set choices (and (< 0 *work*) (cdr choices))))
  (set *kept* ranked))

; The replies that a glance at a move tries.
(defconst GLANCE '(2))

; Scores the choices in *kept*. A deep search glances at many, and then looks fully at the best few.
(defn weigh ()
  (let widths *widths*)
  (let glances (< (car widths) (shortlist)))
  (set *widths* GLANCE)
  (when glances (score-choices (car widths)))
  (set *widths* (cdr widths))
  (score-choices (if *whim* 1 BEYOND))
  (set *widths* widths))

; The choices that have been weighed, as (score . move).
(defn weighed-choices ()
  (dolist (choice (cdr *kept*)) (setcdr choice (car (cdr choice))))
  (cdr *kept*))
