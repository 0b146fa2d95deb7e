; The debrief: how the run ended, each part of the pay, and the trace from start to finish.

(defwords part-name debrief.part (large 43)
  finish "FINISHED" no-alert "NO ALERT" stealth "STEALTH" no-damage "NO DAMAGE" all-quiet "ALL QUIET")

(defwords part-note debrief.note 44
  finish "Reported from an open system"
  no-alert "No unit ever reached hunted"
  stealth "No [CRACK](breaker.crack.name) spent"
  no-damage "No breaker wasted"
  all-quiet "Left each system with all units invisible")

; A drill goes back to its briefing, with the same system chosen.
(defn debrief-key (key)
  (let drilled (entry))
  (when (or (= key KEY-EVAL) (= key KEY-BACK))
    (cond ((zero? drilled) (follow-story nil))
          (else
           (open-briefing (mission))
           (entry! drilled)))))

(defn draw-debrief ()
  (let owed (if (and (< 0 (contracted)) (not (drill?))) (- (debt) (price)) 0))
  (let paid (finish-run))
  (clear-screen)
  (draw-big-centred 64 3 2 (ending-name (ending)))
  (draw-centred 64 12 (str (words debrief.summary 98 "{chain:50}    {cleared:1} of {systems:1} systems    {beats:5} beats"
                                  (fitted chain.name 50 (chain-text *chain* NAME-TEXT))
                                  (systems-cleared) (chain-systems) (beats))
                           (if (and (= (ending) SUCCESS) (spotless?))
                               (str "    " (words debrief.perfect 26 "★ PERFECT RUN ★"))
                               "")))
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
  (draw-pay-line 41 nil (words debrief.part.loadout (large 43) "LOADOUT")
                 (if (< 0 owed)
                     (words debrief.note.owed 44 "With {credits:5} still owed for earlier ones" owed)
                     (words debrief.note.loadout 44 "Spent or not, it is gone"))
                 (str (- 0 (price) owed)))
  (draw-rule 0 46 SCREEN-COLUMNS)
  (draw-total (if (zero? (contracted)) (- (gross-credits) (price)) paid))
  (draw-trace-history)
  (draw-centred 64 72 (if (drill?)
                          (words debrief.keys.drill 128 "EVAL back to the briefing")
                          (words debrief.keys 128 "EVAL mission board"))))

; The beats are stretched to fill the panel, because a gap after the last would read as the trace falling to 0.
(defn draw-trace-history ()
  (let count (min (beats) HISTORY-BEATS))
  (draw-panel 2 57 124 14 (if (< count (beats))
                              (words debrief.trace.long 118 "TRACE IN THE LAST {beats:3} BEATS, ENDING AT {trace:3} OF {limit:3}"
                                     count (shown-trace) (tuned trace-limit))
                              (words debrief.trace 118 "TRACE, ENDING AT {trace:3} OF {limit:3}"
                                     (shown-trace) (tuned trace-limit))))
  (dotimes (i (if (zero? count) 0 HISTORY-BEATS))
    (draw-trace-bar (+ 4 i) (row->half 69) 20 (+ (- (beats) count) (div (* i count) HISTORY-BEATS)))))

(defn draw-pay-line (row earned label note amount)
  (if earned (draw-block 4 row 3 3 t) (draw-fill 4 row 3 3 "░"))
  (draw-big 10 row 1 label)
  (draw-text 54 (+ row 1) note)
  (draw-big-right 123 row amount))

(defn draw-total (credits)
  (let amount (str credits))
  (draw-big 4 48 2 (cond ((drill?) (words debrief.total.drill (large 24) "DRILL"))
                         ((< credits 0) (words debrief.total.lost (large 24) "LOST"))
                         (else (words debrief.total.paid (large 24) "PAID"))))
  (draw-text 54 49 (if (drill?)
                       (words debrief.unreported 32 "A drill is not reported")
                       (words debrief.reputation 32 "Reputation +{reputation}" (reputation-gained))))
  (draw-text 54 52 (cond ((drill?) "")
                         ((zero? (contracted)) (words debrief.purse 32 "The purse holds {credits:7}" *purse*))
                         ((< 0 (debt)) (words debrief.debt 40 "{credits:5} comes off the next payout" (debt)))
                         (else "")))
  (draw-big (- 124 (* 2 (big-width amount))) 48 2 amount))
