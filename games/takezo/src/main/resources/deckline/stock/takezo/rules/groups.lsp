; Go's words for the board: a group is connected friendly units, and its liberties are the empty cells beside it.

(defn group-around (unit)
  (let group (list unit))
  (let next group)
  (while next
    (dolist (friend (beside (place (car next)) (side-of unit)))
      (unless (member friend group) (setcdr next (cons friend (cdr next)))))
    (set next (cdr next)))
  group)

(defn liberties (group)
  (let found nil)
  (dolist (unit group)
    (dolist (step DIRECTIONS)
      (let cell (+ (place unit) step))
      (when (and (zero? (occupant cell)) (not (member cell found))) (push! cell found))))
  found)
