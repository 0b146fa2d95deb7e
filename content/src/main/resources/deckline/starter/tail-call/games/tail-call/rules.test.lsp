;;; Each test lays a row of tiles to the right of the probe, on the cart's first level.

(defn lay (kinds)
  (open-level 0)
  (probe! 0)
  (let cell 1)
  (dolist (kind kinds)
    (tile! cell kind)
    (inc! cell)))

(defn go-right (times) (dotimes (i times) (game-key KEY-6 GESTURE-TAP)))

(deftest "a gate opens only for the head of the list"
  (lay (list TILE:ATOM-A TILE:ATOM-B TILE:GATE-A))
  (go-right 3)
  (check-is (probe) 2))

(deftest "a reverse brings the oldest atom to the head"
  (lay (list TILE:ATOM-A TILE:ATOM-B TILE:REVERSE TILE:GATE-A TILE:GATE-B TILE:EXIT))
  (go-right 6)
  (check-is (outcome) 'won))

(deftest "the exit refuses a list that is not empty"
  (lay (list TILE:ATOM-C TILE:EXIT))
  (go-right 2)
  (check-is (outcome) nil))

(deftest "taking a move back puts the atom back"
  (lay (list TILE:ATOM-C))
  (go-right 1)
  (game-key KEY-NIL GESTURE-TAP)
  (check-is (list (probe) (carried) (tile 1) (moves)) (list 0 0 TILE:ATOM-C 0)))
