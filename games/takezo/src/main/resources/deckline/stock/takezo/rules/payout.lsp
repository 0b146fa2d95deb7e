; What a finished game pays.

; The last turn on which a win is quick. Surviving takes the whole limit, so it always is.
(definline quick-turn ()
  (if (is (objective) SURVIVE) (turn-limit) (div (* (turn-limit) (tuned speed-percent)) 100)))

(defenum FOR-RESULT WITH-CLEAN WITH-SPEED)

; The pay up to and including one line of the bill. The sum is rounded, not each line, so a perfect game pays just what
; was posted. However the tuning sets the parts, none pays more.
(defn pay-through (item)
  (let won (is (outcome) WON))
  (let percent (+ (if won (tuned win-pay) (is (outcome) DRAWN) (tuned draw-pay) 0)
                  (if (and won (<= WITH-CLEAN item) (zero? (fallen OPERATOR))) (tuned clean-pay) 0)
                  (if (and won (<= WITH-SPEED item) (<= (turn) (quick-turn))) (tuned speed-pay) 0)))
  (round (/ (* (payout) (min percent 100)) 100)))

(defn total-pay () (pay-through WITH-SPEED))

(defn reputation-for (level) (max 0 (- (* (tuned reputation-per-threat) level) (tuned reputation-less))))
(defn reputation-won () (if (is (outcome) WON) (reputation-for (threat)) 0))
