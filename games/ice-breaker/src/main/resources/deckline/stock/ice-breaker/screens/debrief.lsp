; The debrief: how the run ended, each part of the pay, and the trace from start to finish.

(page debrief screen)

(deftexts PART-NAMES "FINISHED" "NO ALERT" "STEALTH" "NO DAMAGE" "ALL QUIET")
(deftexts PART-NOTES
  "Reported from an open system"
  "No unit ever reached hunted"
  "No CRACK spent"
  "No breaker wasted"
  "Left each system with all units invisible")

; A drill goes back to its briefing, with the same system chosen.
(defn debrief-key (key)
  (let drilled (entry))
  (when (or (= key KEY-EVAL) (= key KEY-BACK))
    (cond ((zero? drilled) (open-board))
          (else
           (open-briefing (mission))
           (entry! drilled)))))

(defn draw-debrief ()
  (when *fresh*
    (finish-run))
  (clear-screen)
  (draw-big-centred 64 3 2 (text-of ENDING-NAMES (ending)))
  (draw-centred 64 12 (str (clip-text (chain-text *chain* NAME-TEXT) 50) "    " (systems-cleared) " of "
                           (chain-systems) " systems    " (beats) " beats"
                           (if (and (= (ending) SUCCESS) (spotless?)) "    ★ PERFECT RUN ★" "")))
  (draw-rule 0 14 SCREEN-COLUMNS)
  ; Each line is the step in a running total, so that the lines add up despite rounding.
  (let percent 0)
  (dotimes (part PAY-PARTS)
    (let share (tuned (+ FINISH-SHARE part)))
    (let before (posted-share percent))
    (when (earned? part)
      (set percent (min 100 (+ percent share))))
    (draw-pay-line (+ 16 (* 5 part)) (earned? part) (text-of PART-NAMES part)
                   (str share "%  " (text-of PART-NOTES part))
                   (if (earned? part) (str "+" (- (posted-share percent) before)) "-")))
  (draw-pay-line 41 nil "LOADOUT" "Spent or not, it is gone" (str (if (< 0 (price)) "-" "") (price)))
  (draw-rule 0 46 SCREEN-COLUMNS)
  (draw-total)
  (draw-trace-history)
  (draw-centred 64 72 (if (drill?) "EVAL back to the briefing" "EVAL mission board")))

; The beats are stretched to fill the panel, because a gap after the last would read as the trace falling to 0.
(defn draw-trace-history ()
  (let count (min (beats) HISTORY-BEATS))
  (draw-panel 2 57 124 14 (str "TRACE" (if (< count (beats)) (str " IN THE LAST " count " BEATS") "")
                               ", ENDING AT " (shown-trace) " OF " (tuned TRACE-LIMIT)))
  (dotimes (i (if (zero? count) 0 HISTORY-BEATS))
    (draw-trace-bar (+ 4 i) (row->half 69) 20 (+ (- (beats) count) (div (* i count) HISTORY-BEATS)))))

(defn draw-pay-line (row earned label note amount)
  (if earned (draw-block 4 row 3 3 t) (draw-fill 4 row 3 3 "░"))
  (draw-big 10 row 1 label)
  (draw-text 54 (+ row 1) note)
  (draw-big-right 123 row amount))

(defn draw-total ()
  (let credits (str (net-credits)))
  (draw-big 4 48 2 (if (drill?) "DRILL" "PAID"))
  (draw-text 54 51 (if (drill?) "A drill is not reported" (str "Reputation +" (reputation-gained))))
  (draw-big (- 124 (* 2 (big-width credits))) 48 2 credits))
