; Putting a position on the board.

; Takes `n` bytes of a saved state from `source`, clears the rest, and stands the units on the board. The board and the
; tuning stay those of the last `load-mission`.
(defn load-position (source from n)
  (for (unit 1 UNIT-SLOTS)
    (when (is (occupant (place unit)) unit) (occupant! (place unit) 0)))
  (fill-bytes *state* (+ CELLS n) (- SAVED-SIZE n) 0)
  (copy-bytes source from *state* CELLS n)
  (for (unit 1 UNIT-SLOTS)
    (when (< 0 (place unit)) (occupant! (place unit) unit)))
  (set *journal* nil))

(defn settle-goal ()
  (when (and (is (objective) WIN-SHARES) (zero? (goal)))
    (goal! (+ (div (* (turn-limit) (tuned shares-percent)) 100) 1))))

; After its setup, a mission has its name, its briefing and its blocked cells, each after a byte for its length. The
; rest is its changes to the tuning.
(definline past (bytes at) (+ at 1 (blob-ref bytes at)))

; Lays out a mission's board, its tuning and its opening position.
(defn load-mission (bytes)
  (let edge (blob-ref bytes (- SIZE-AT CELLS)))
  (let briefing-at (past bytes SETUP-SIZE))
  (let blocked-at (past bytes briefing-at))
  (fill-bytes *state* 0 CELLS WALL)
  (dotimes (row edge) (fill-bytes *state* (cell-at row 0) edge 0))
  (for (at (+ blocked-at 1) (past bytes blocked-at)) (occupant! (blob-ref bytes at) BLOCKED))
  (let changes-at (past bytes blocked-at))
  (set *figures* (if (zero? (blob-ref bytes changes-at)) *tuning* (changed-tuning bytes changes-at)))
  (load-position bytes 0 SETUP-SIZE))

; The seed is the opponent's luck for the whole game, and the only number that the cart draws.
(defn set-up (mission-bytes)
  (load-mission mission-bytes)
  (seed! (rand-int DICE-FACES))
  (turn! 1)
  (settle-goal)
  (reputed! (reputed-habit))
  (survey-points)
  (judge-pattern)
  (if (units OPERATOR) (begin-turn OPERATOR) (outcome! LOST))
  (open-turn)
  (set *journal* nil))
