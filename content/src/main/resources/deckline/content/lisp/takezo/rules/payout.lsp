; What a finished game pays.

(page debrief screen)

(defn percent-of-payout (percent) (round (* (payout) (/ percent 100))))

(defn result-pay ()
  (percent-of-payout (case (outcome) (WON (tuned win-pay)) (DRAWN (tuned draw-pay)) (else 0))))

(defn clean-pay ()
  (percent-of-payout (if (and (is (outcome) WON) (zero? (fallen OPERATOR))) (tuned clean-pay) 0)))

; The last turn on which a win is quick. Surviving takes the whole limit, so it always is.
(defn quick-turn ()
  (if (is (objective) SURVIVE) (turn-limit) (div (* (turn-limit) (tuned speed-percent)) 100)))

(defn speed-pay ()
  (percent-of-payout (if (and (is (outcome) WON) (<= (turn) (quick-turn))) (tuned speed-pay) 0)))

(defn total-pay () (+ (result-pay) (clean-pay) (speed-pay)))

(defn reputation-won ()
  (if (is (outcome) WON) (max 0 (- (* (tuned reputation-per-threat) (threat)) (tuned reputation-less))) 0))
