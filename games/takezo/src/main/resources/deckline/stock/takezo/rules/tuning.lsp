; The tuning that game.json declares.

(include "lib/tuning.lsp")

; The tuning in force: the cart's, or a copy of it with the mission's changes.
(defvar *figures* *tuning*)
(tuned-from *figures*)

; Synergies count from 1. The byte before every column is 0, which is what no synergy gives.
(defmacro synergy-bonus (name id) `(tuned ,name ,id))
