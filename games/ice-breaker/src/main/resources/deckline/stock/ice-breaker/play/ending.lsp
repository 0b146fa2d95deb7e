; The end of a run: its last sound and words, and the report to the firmware.

(page lockout errand)

; The run stays on screen, so that the operator can see what caught them.
(defn lose-run ()
  (set *screen* LOST-SCREEN)
  (tell "LOCKOUT" (if (and (= (trace) (tuned TRACE-LIMIT)) (< 0 (tuned TRACE-LOCKOUT)))
                      "Lockout: the trace is full, and the line is dead."
                      "Lockout: every unit is hunting you at once, and the line is dead."))
  (voice-status 1 (str "LOCKOUT  TRACE " (shown-trace)))
  (voice-status 4 (unit-name (here)))
  (sound-event lockout)
  (voice-moment lockout)
  (unless (drill?)
    (report-failure)))

(page debrief screen)

(defn finish-run ()
  (voice-beat debrief)
  (voice-status 1 (text-of ENDING-NAMES (ending)))
  (voice-status 4 (str "PAID " (if (drill?) 0 (net-credits))))
  (cond ((paid-ending?)
         (if (= (ending) SUCCESS) (sound-event success) (sound-event partial))
         (voice-event egress :from *spoken-system*)
         (if (zero? (alerted)) (voice-moment egress-clean) (voice-moment egress-burned))
         (unless (drill?)
           (when (= (ending) SUCCESS)
             (blob-set! *records* (mission) (max (blob-ref *records* (mission)) (if (spotless?) PERFECT CLEARED))))
           (report-success (net-credits) (reputation-gained))))
        ((= (ending) ABANDONED)
         (sound-event abandon)
         (unless (drill?)
           (report-abandoned)))))
