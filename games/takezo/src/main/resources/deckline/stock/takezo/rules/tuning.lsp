; The cart's tuning. The studio packs it, and gives each number or table a constant TUNED-NAME for its place.

(defdata *tuning*)

; The tuning in force: the cart's, or a copy of it with the mission's changes.
(defvar *figures* *tuning*)

; (tuned full-health) is a number of the tuning in force, and (tuned unit-value kind) a cell of one of its tables.
(for-macros
  (defn tuned-at (name) (constant (string->symbol (str "TUNED-" (string-upcase (symbol->string name)))))))
(defmacro tuned (name . row)
  `(blob-ref *figures* ,(if row `(+ ,(tuned-at name) ,(car row)) (tuned-at name))))

; Synergies count from 1. The byte before every table is 0, which is what no synergy gives.
(defmacro synergy-bonus (name id) `(blob-ref *figures* (+ ,(- (tuned-at name) 1) ,id)))
