; What the studio's search drivers call. None of this is in the exported cart.
;
; A search move is a move of the rules, except that SPEND plus a number names a breaker and not a slot. While
; `shopping`, a breaker is bought when it is first wanted. That is the same run as buying it beforehand, because
; `buy` fills slots by what was bought and not by what is left.

(deffields *search* SEARCH-SIZE
  want-perfect shopping (budget :word) last-searched heading)

(defconst DEAD -1)
(defconst GOAL -2)

; The search succeeds on leaving system `last`, or on finishing the chain. It may spend only what has been bought.
(defn aim-search (perfect last)
  (want-perfect! (if perfect 1 0))
  (last-searched! last)
  (shopping! 0))

(defn start-afresh (index)
  (trace! 0)
  (ending! RUNNING)
  (enter-system index))

(defn open-shop (credits)
  (shopping! 1)
  (budget! credits))

(defn systems-in-chain ()
  (chain-systems))

(definline move-bit (move)
  (bit-shl 1 move))

(defn can-use? (breaker)
  (or (slot-holding breaker)
      (and (< 0 (shopping)) (<= (+ (price) (breaker-price breaker)) (budget)) (on-sale? breaker)
           (slot-for breaker))))

(defn make-move (move)
  (apply-move (if (< move SPEND)
                  move
                  (+ SPEND (or (slot-holding (- move SPEND)) (buy (- move SPEND)))))))

(definline onward-move ()
  (if (last-system?) REPORT LINK))

; GOAL, DEAD, or nil while the run goes on.
(definline verdict ()
  (cond ((and (< 0 (want-perfect)) (not (spotless?))) DEAD)
        ((or (= (ending) SUCCESS) (< (last-searched) (system))) GOAL)
        ((/= (ending) RUNNING) DEAD)))

; Provocations that the unit has taken, counting those that made it climb.
(definline alarm-level (unit)
  (+ (* (awareness unit) (threshold unit)) (accum unit)))

; Provocations that it can still take without being hunted.
(definline patience (unit)
  (- (* HUNTED (threshold unit)) 1 (alarm-level unit)))

; Each cut is a beat, and so is each step to a zone that is still locked.
(defn beats-to-open ()
  (let beats (if (< 0 (cuts-left (here))) -2 -1))
  (dotimes (zone (zones))
    (when (< 0 (cuts-left zone))
      (add! beats (+ 1 (cuts-left zone)))))
  (max 0 beats))

; How many of the unit's sweeps come within `beats`, and after its cloak has run out.
(defn sweeps-within (unit beats)
  (let sweeps 0)
  (let beat (next-sweep unit))
  (while (<= beat beats)
    (when (< (cloak unit) beat)
      (inc! sweeps))
    (add! beat (cadence unit)))
  sweeps)

(expose *state* *tuning*
        new-run start-afresh legal? apply-move systems-in-chain cuts-to-go run-sweeps net-credits
        buy bought carried on-sale? slot-holding breaker-price breaker-stack
        aim-search open-shop make-move)
