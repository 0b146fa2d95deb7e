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

; nil while the search only wants the best move. t asks for every first move's true score, which prunes less.
(defvar *exact* nil)

; Called before each first move is tried, so that the screen can show progress.
(defvar *on-think* nil)

; Makes a choice's move, and returns its gain together with the shares and the ending that came of it.
; Sooner wins and later losses score better.
(defn try-choice (choice)
  (let side (to-move))
  (let lead (share-lead side))
  (apply-move (cdr choice))
  (+ (car choice)
     (* (tuned share-gain) (- (share-lead side) lead))
     (if (< PLAYING (outcome)) (* (+ WIN-GAIN (* 200 (length *widths*)))
                                   (if (is (outcome) DRAWN) 0 (is (outcome) (victory-of side)) 1 -1))
         0)))

(defn search ()
  (let alpha *alpha*)
  (let beta *beta*)
  (let side (to-move))
  (let mark *journal*)
  (let widths *widths*)
  (let choices (best-choices (car widths)))
  (set *widths* (cdr widths))
  (while (and choices (< alpha beta) (or (< 0 *work*) (not (or mark *ranked*))))
    (when (and *on-think* (not mark)) (*on-think*))
    (let score (+ (try-choice (car choices)) (if mark 0 (roll (+ (tuned whim) 1)))))
    (let again (is side (to-move)))
    (set *alpha* (if again (- alpha score) (- score beta)))
    (set *beta* (+ *alpha* (- beta alpha)))
    (if (and (is (outcome) PLAYING) *widths*) (add! score (* (if again 1 -1) (search))))
    (undo-to mark)
    (when (and (not mark) (or (< 0 *work*) (not *ranked*)))
      (set *ranked* (keep (cons score (cdr (car choices))) *ranked* 16)))
    (when (and (< alpha score) (or mark (not *exact*))) (set alpha score))
    (set choices (cdr choices)))
  (set *widths* widths)
  alpha)

; The side to move's first moves as choices, best first. The state is left as it was, and the same state always
; gives the same answer.
(defn ranked-moves ()
  (let journal *journal*)
  (set *journal* nil)
  (set *ranked* nil)
  (set *alpha* (- 0 BEYOND))
  (set *beta* BEYOND)
  (search)
  (set *journal* journal)
  *ranked*)
