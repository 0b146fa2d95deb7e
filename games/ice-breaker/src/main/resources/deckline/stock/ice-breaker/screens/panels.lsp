; Rows 42 to 56 of the run screen: the cursor unit in detail, and the sweeps to come.

(defn draw-detail (row text)
  (draw-text 16 row (blanks 28))
  (draw-text 16 row text))

; What changes only when the operator moves or turns to a breaker.
(defn draw-unit-detail (unit)
  (draw-text 2 42 "──────────────────────")
  (draw-text 2 42 (str " " (unit-name unit) " "))
  (draw-detail 46 (cond ((not (present? unit)) "")
                        ((follows? unit) (words unit.watches.anywhere 28 "zone {zone:1}; sweeps everywhere" (watch unit)))
                        (else (words unit.watches 28 "zone {zone:1}" (watch unit)))))
  (draw-detail 48 (if (present? unit) (words unit.sweep 28 "every {cadence} beats" (cadence unit)) ""))
  (draw-detail 52 (if (zero? (slot-left (selected))) "" (grade-name (grade-here (slot-breaker (selected))))))
  (forget-drawn NOISE-PART))

(defn update-unit-detail (unit)
  (when (changed? UNIT-PART unit)
    (draw-unit-detail unit))
  (when (changed? ALERT-PART (if (present? unit) (awareness unit) t))
    (draw-detail 44 (if (present? unit) (state-name (awareness unit)) (words unit.removed 28 "removed"))))
  (when (changed? NOISE-PART (accum unit))
    (draw-detail 50 (cond ((not (present? unit)) "")
                          ((broadcasts? unit) (words unit.noise.none 28 "hunts on first contact"))
                          (else (words unit.noise 28 "{noise} of {threshold}"
                                       (accum unit) (if (zero? (tapped unit)) "?" (threshold unit)))))))
  (draw-text 16 54 (str (beats)))
  (when (changed? IDLE-PART (idle))
    (draw-idleness)))

(defn draw-idleness ()
  (when (and (< 0 (runtime-clock)) (< 0 (tuned idle-beats)))
    (draw-meter 28 54 10 (idle) (tuned idle-beats))
    (draw-text 39 54 (str (words run.idle 22 "idle: a wait in {seconds}" (- (tuned idle-beats) (idle))) " "))))

(defn update-right-panel ()
  (when (changed? PANEL-PART *inspecting*)
    (if *inspecting* (draw-dossier (ice-class (here))) (draw-forecast-frame)))
  (unless *inspecting*
    (draw-forecast)))

(defn draw-forecast-frame ()
  (draw-panel 64 42 64 15
              (str (words forecast.title (padded 10) "SWEEP IN") " 1  2  3  4  5  6  7  8  9  10 11 12 13 14 15 16"))
  (draw-right 124 56 (str " " (words forecast.legend 56 "■ finds you here  □ misses") " "))
  (dotimes (unit (zones))
    (draw-text 67 (+ 44 (* 2 unit)) (str unit " " (class-name (ice-class unit))))))

; The next sixteen beats. A sweep is solid if it would find the operator where they stand now.
(defn draw-forecast ()
  (dotimes (unit (zones))
    (let row (+ 44 (* 2 unit)))
    (draw-text 65 row (if (= unit (here)) "▶" " "))
    (when (present? unit)
      (draw-text 78 row ".  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .")
      (let found (if (in-reach? unit) (cloak unit) 16))
      (for (beat (next-sweep unit) 17 (cadence unit))
        (draw-text (+ 75 (* 3 beat)) row (if (< found beat) "■" "□"))))))
