; Putting a position on the board.

; Screens load positions as they draw, so this shares the panel's page.
(page panel base)

; Takes `n` bytes of a saved state from `source`, clears the rest, and stands the units on an empty board.
(defn load-position (source from n)
  (fill-bytes *state* 0 CELLS WALL)
  (fill-bytes *state* CELLS SAVED-SIZE 0)
  (copy-bytes source from *state* CELLS n)
  (dotimes (row (size)) (fill-bytes *state* (cell-at row 0) (size) 0))
  (for (unit 1 UNIT-SLOTS)
    (when (< 0 (place unit)) (occupant! (place unit) unit)))
  (set *journal* nil))

(defn settle-goal ()
  (when (and (is (objective) WIN-SHARES) (zero? (goal)))
    (goal! (+ (div (* (turn-limit) (tuned shares-percent)) 100) 1))))

(page record aid)

; The seed is the opponent's luck for the whole game, and the only number that the cart draws.
(defn set-up (mission-bytes)
  (load-position mission-bytes 0 SETUP-SIZE)
  (seed! (rand-int DICE-FACES))
  (turn! 1)
  (settle-goal)
  (judge-pattern)
  (if (units OPERATOR) (begin-turn OPERATOR) (outcome! LOST))
  (note-standing)
  (set *journal* nil))
