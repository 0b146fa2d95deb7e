; Rows 42 to 56 of the run screen: the cursor unit in detail, and the sweeps to come.

(page panels errand)

(defn draw-pair (row key value)
  (draw-text 3 row key)
  (draw-text 16 row value))

(defn draw-unit-detail (unit)
  (draw-panel 0 42 63 15 (unit-name unit))
  (cond ((present? unit)
         (draw-pair 44 "STATE" (text-of STATE-NAMES (awareness unit)))
         (draw-pair 46 "WATCHES" (str "zone " (watch unit) (if (= (ice-class unit) HUNTER) "; sweeps everywhere" "")))
         (draw-pair 48 "NEXT SWEEP" (str "in " (next-sweep unit) ", then every " (cadence unit) " beats"))
         (draw-pair 50 "NOISE"
                    (cond ((= (ice-class unit) BLACK) "hunts on first contact")
                          ((zero? (tapped unit)) (str (accum unit) " of ?  (TAP reveals the threshold)"))
                          (else (str (accum unit) " of " (threshold unit) " to the next state")))))
        (else (draw-pair 44 "STATE" "removed")))
  (when (< 0 (slot-left (selected)))
    (let breaker (slot-breaker (selected)))
    (draw-pair 52 (breaker-name breaker) (str "would be " (text-of GRADE-NAMES (grade-here breaker)))))
  (draw-pair 54 "CLOCK" (str "beat " (beats) (if (zero? (runtime-clock)) ", one for each action" ", running live"))))

; The next sixteen beats. A sweep is solid if it would find the operator where they stand now.
(defn draw-forecast ()
  (draw-panel 64 42 64 15 "SWEEP IN   1  2  3  4  5  6  7  8  9  10 11 12 13 14 15 16")
  (draw-text 97 56 " ■ finds you here  □ misses ")
  (dotimes (unit (zones))
    (let row (+ 44 (* 2 unit)))
    (draw-marked 66 row (= unit (here)) (str " " unit " " (class-name (ice-class unit)) " "))
    (when (present? unit)
      (draw-text 78 row ".  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .")
      (let beat (next-sweep unit))
      (while (<= beat 16)
        (draw-text (+ 75 (* 3 beat)) row (if (and (< (cloak unit) beat) (in-reach? unit)) "■" "□"))
        (add! beat (cadence unit))))))
