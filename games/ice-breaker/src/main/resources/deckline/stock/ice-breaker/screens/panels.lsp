; Rows 42 to 56 of the run screen: the cursor unit in detail, and the sweeps to come.

(defn draw-detail (row text)
  (draw-text 16 row (blanks 28))
  (draw-text 16 row text))

(defn update-unit-detail (unit)
  (draw-text 10 42 "──────────────")
  (draw-text 2 42 (str " " (unit-name unit) " "))
  (cond ((present? unit)
         (draw-detail 44 (state-name (awareness unit)))
         (draw-detail 46 (str "zone " (watch unit) (if (follows? unit) "; sweeps everywhere" "")))
         (draw-detail 48 (str "in " (next-sweep unit) ", then every " (cadence unit)))
         (draw-detail 50 (if (broadcasts? unit)
                             "hunts on first contact"
                             (str (accum unit) " of " (if (zero? (tapped unit)) "?" (threshold unit))))))
        (else
         (for (row 44 52 2)
           (draw-detail row (if (= row 44) "removed" "")))))
  (draw-detail 52 (if (zero? (slot-left (selected))) "" (grade-name (grade-here (slot-breaker (selected))))))
  (draw-text 16 54 (str (beats)))
  (when (changed? IDLE-PART (idle))
    (draw-idleness)))

(defn draw-idleness ()
  (when (and (< 0 (runtime-clock)) (< 0 (tuned idle-beats)))
    (draw-meter 28 54 10 (idle) (tuned idle-beats))
    (draw-text 39 54 (str "idle: a wait in " (- (tuned idle-beats) (idle)) " "))))

(defn update-right-panel ()
  (when (changed? PANEL-PART *inspecting*)
    (if *inspecting* (draw-dossier (ice-class (here))) (draw-forecast-frame)))
  (unless *inspecting*
    (draw-forecast)))

(defn draw-forecast-frame ()
  (draw-panel 64 42 64 15 "SWEEP IN   1  2  3  4  5  6  7  8  9  10 11 12 13 14 15 16")
  (draw-text 97 56 " ■ finds you here  □ misses ")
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
