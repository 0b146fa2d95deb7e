; The debrief: how the run ended, each part of the pay, and the trace from start to finish.

(defn part-name (part)
  (case part
    (FINISH "FINISHED") (NO-ALERT "NO ALERT") (STEALTH "STEALTH") (NO-DAMAGE "NO DAMAGE") (ALL-QUIET "ALL QUIET")))

(defn part-note (part)
  (case part
    (FINISH "Reported from an open system")
    (NO-ALERT "No unit ever reached hunted")
    (STEALTH "No CRACK spent")
    (NO-DAMAGE "No breaker wasted")
    (ALL-QUIET "Left each system with all units invisible")))

; A drill goes back to its briefing, with the same system chosen.
(defn debrief-key (key)
  (let drilled (entry))
  (when (or (= key KEY-EVAL) (= key KEY-BACK))
    (cond ((zero? drilled) (open-board))
          (else
           (open-briefing (mission))
           (entry! drilled)))))

(defn draw-debrief ()
  (let owed (if (and (< 0 (contracted)) (not (drill?))) (- (debt) (price)) 0))
  (let paid (finish-run))
  (clear-screen)
  (draw-big-centred 64 3 2 (ending-name))
  (draw-centred 64 12 (str (clip-text (chain-text *chain* NAME-TEXT) 50) "    " (systems-cleared) " of "
                           (chain-systems) " systems    " (beats) " beats"
                           (if (and (= (ending) SUCCESS) (spotless?)) "    ★ PERFECT RUN ★" "")))
  (draw-rule 0 14 SCREEN-COLUMNS)
  ; Each line is the step in a running total, so that the lines add up despite rounding.
  (let percent 0)
  (dotimes (part PAY-PARTS)
    (let share (share-of part))
    (let before (posted-share percent))
    (when (earned? part)
      (set percent (min 100 (+ percent share))))
    (draw-pay-line (+ 16 (* 5 part)) (earned? part) (part-name part)
                   (str share "%  " (part-note part))
                   (if (earned? part) (str "+" (- (posted-share percent) before)) "-")))
  (draw-pay-line 41 nil "LOADOUT"
                 (if (< 0 owed) (str "With " owed " still owed for earlier ones") "Spent or not, it is gone")
                 (str (- 0 (price) owed)))
  (draw-rule 0 46 SCREEN-COLUMNS)
  (draw-total (if (zero? (contracted)) (- (gross-credits) (price)) paid))
  (draw-trace-history)
  (draw-centred 64 72 (if (drill?) "EVAL back to the briefing" "EVAL mission board")))

; The beats are stretched to fill the panel, because a gap after the last would read as the trace falling to 0.
(defn draw-trace-history ()
  (let count (min (beats) HISTORY-BEATS))
  (draw-panel 2 57 124 14 (str "TRACE" (if (< count (beats)) (str " IN THE LAST " count " BEATS") "")
                               ", ENDING AT " (shown-trace) " OF " (tuned trace-limit)))
  (dotimes (i (if (zero? count) 0 HISTORY-BEATS))
    (draw-trace-bar (+ 4 i) (row->half 69) 20 (+ (- (beats) count) (div (* i count) HISTORY-BEATS)))))

(defn draw-pay-line (row earned label note amount)
  (if earned (draw-block 4 row 3 3 t) (draw-fill 4 row 3 3 "░"))
  (draw-big 10 row 1 label)
  (draw-text 54 (+ row 1) note)
  (draw-big-right 123 row amount))

(defn draw-total (credits)
  (let amount (str credits))
  (draw-big 4 48 2 (cond ((drill?) "DRILL") ((< credits 0) "LOST") (else "PAID")))
  (draw-text 54 49 (if (drill?) "A drill is not reported" (str "Reputation +" (reputation-gained))))
  (draw-text 54 52 (cond ((drill?) "")
                         ((zero? (contracted)) (str "The purse holds " *purse*))
                         ((< 0 (debt)) (str (debt) " comes off the next payout"))
                         (else "")))
  (draw-big (- 124 (* 2 (big-width amount))) 48 2 amount))
