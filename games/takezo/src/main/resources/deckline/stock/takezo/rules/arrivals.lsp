; What a mission's triggers can do to a game. They follow the moves that are played, and not those that the opponent
; tries in its search, so neither side sees an arrival coming.

(include "lib/triggers.lsp")

(defvalue turn (turn))
(defvalue turns-left (- (turn-limit) (turn)))
(defvalue units (length (units OPERATOR)))
(defvalue rivals (length (units OPPONENT)))
(defvalue lost (fallen OPERATOR))
(defvalue taken (fallen OPPONENT))
(defvalue shares (shares OPERATOR))
(defvalue rival-shares (shares OPPONENT))

; The empty cell nearest to `wanted`, and of several the first in reading order. nil if the board is full.
(defn landing (wanted)
  (let best nil)
  (dotimes (cell CELLS)
    (when (and (zero? (occupant cell)) (or (not best) (< (gap cell wanted) (gap best wanted))))
      (set best cell)))
  best)

; A unit takes the number after all that its side has had, so that the history still names the fallen rightly.
(defaction bring-on (side unit at health)
  (let owner (if (is side BRING-ON-SIDE:OPERATOR) OPERATOR OPPONENT))
  (let had (+ (length (units owner)) (fallen owner)))
  (let number (+ (* SIDE-UNITS owner) had 1))
  (let cell (landing (cell-at (min (cell-row at) (- (size) 1)) (min (cell-column at) (- (size) 1)))))
  (when (and cell (< had SIDE-UNITS) (zero? (place number)))
    (unit-kind! number unit)
    (unit-health! number (ceil (/ (* health (tuned full-health)) 100)))
    (change! (unit-place number) cell)
    (change! (occupant cell) number)
    (survey-points)
    (judge-pattern)))

(defn open-turn ()
  (when (is (outcome) PLAYING) (signal-in-rules turn-start fired)))

; `fell` is the side that has just lost a unit, or nil.
(defn follow-triggers (fell turn-before)
  (when (and fell (is (outcome) PLAYING))
    (if (is fell OPERATOR) (signal-in-rules unit-lost fired) (signal-in-rules unit-taken fired)))
  (when (< turn-before (turn)) (open-turn)))
