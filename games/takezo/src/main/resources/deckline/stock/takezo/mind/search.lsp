; The opponent's search: alpha-beta over each position's few best choices, scoring a line as the sum of its gains.

(page mind aid)

(defconst BEYOND 99999)

; The search recurses with no arguments, because each would hold four of the deck's 256 root slots at every ply.
; *alpha* and *beta* are the window that it is called with, *widths* how many choices to try at each ply, and *ranked*
; the first moves so far, as choices, best first.
(defvar *alpha* nil)
(defvar *beta* nil)
(defvar *widths* nil)
(defvar *ranked* nil)

; The most that luck adds to a first move's score. nil asks instead for each one's true score, which prunes less.
(defvar *whim* nil)

; Called before each first move is tried, so that the screen can show progress.
(defvar *on-think* nil)

; Makes a choice's move, and returns its gain together with the shares and the ending that came of it. Each ply counts
; for less than the one before: otherwise a deep search sees no harm in putting a good move off.
(defn try-choice (choice)
  (let side (to-move))
  (let lead (share-lead side))
  (apply-move (cdr choice))
  (div (* (+ (car choice)
             (* (tuned share-gain) (- (share-lead side) lead))
             (if (is (outcome) (victory-of side)) WIN-GAIN (is (outcome) (victory-of (other side))) (- 0 WIN-GAIN) 0))
          (- 100 (* (tuned ply-discount) (- *depth* 1))))
       100))

(defn search ()
  (let alpha *alpha*)
  (let beta *beta*)
  (let side (to-move))
  (let mark *journal*)
  (let widths *widths*)
  (let choices (best-choices (car widths)))
  (set *widths* (cdr widths))
  (inc! *depth*)
  (while (and choices (< alpha beta) (or (< 0 *work*) (not (or mark *ranked*))))
    (when (and *on-think* (not mark)) (*on-think*))
    (let score (+ (try-choice (car choices)) (if (or mark (not *whim*)) 0 (roll (+ *whim* 1)))))
    (let again (is side (to-move)))
    (set *alpha* (if again (- alpha score) (- score beta)))
    (set *beta* (+ *alpha* (- beta alpha)))
    (if (and (is (outcome) PLAYING) *widths*) (add! score (* (if again 1 -1) (search))))
    (undo-to mark)
    (when (and (not mark) (or (< 0 *work*) (not *ranked*)))
      (set *ranked* (keep (cons score (cdr (car choices))) *ranked* 16)))
    (when (and (< alpha score) (or mark *whim*)) (set alpha score))
    (set choices (cdr choices)))
  (set *widths* widths)
  (dec! *depth*)
  alpha)

; The side to move's first moves as choices, best first. The state is left as it was, and the same state always
; gives the same answer.
(defn ranked-moves ()
  (let journal *journal*)
  (set *journal* nil)
  (set *ranked* nil)
  (set *depth* 0)
  (set *alpha* (- 0 BEYOND))
  (set *beta* BEYOND)
  (search)
  (set *journal* journal)
  *ranked*)
