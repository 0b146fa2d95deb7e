; A run from its first system to its ending: which moves are legal, and what each does.

; SPEND plus a slot's number spends from that slot.
(defenum STEP-BACK STEP-ON CUT WAIT LINK REPORT WITHDRAW SPEND)

(defn cuts-to-go ()
  (let total 0)
  (dotimes (zone (zones))
    (add! total (cuts-left zone)))
  total)

(defn system-open? ()
  (zero? (cuts-to-go)))

(definline last-system? ()
  (= (+ (system) 1) (chain-systems)))

(defn legal? (move)
  (and (= (ending) RUNNING)
       (cond ((<= SPEND move) (< 0 (slot-left (- move SPEND))))
             ((= move CUT) (< 0 (cuts-left (here))))
             ((= move LINK) (and (system-open?) (not (last-system?))))
             ((= move REPORT) (system-open?))
             (else t))))

; The step that goes the shorter way round.
(defn step-toward (zone)
  (if (<= (* 2 (mod (+ (- zone (here)) (zones)) (zones))) (zones)) STEP-ON STEP-BACK))

(defn cut-lock (zone)
  (dec! (cuts-left zone))
  (dotimes (unit (zones))
    (when (= (watch unit) zone)
      (contact unit))))

; Does a legal move. True if it costs a beat, which the cut that opens a system does not.
(defn take-action (move)
  (case move
    (STEP-BACK (here! (zone-before (here))) t)
    (STEP-ON (here! (zone-after (here))) t)
    (CUT (cut-lock (here)) (not (system-open?)))
    (WAIT t)
    ((LINK REPORT) (leave-system move) nil)
    (WITHDRAW (if (system-open?) (leave-system REPORT) (ending! ABANDONED)) nil)
    (else (spend (- move SPEND)) t)))

(defn apply-move (move)
  (when (take-action move)
    (run-beat)))

(defn leave-system (move)
  (if (system-quiet?)
      (move-trace (- 0 (tuned quiet-trace)))
      (inc! (loud-exits)))
  (cond ((= move LINK) (enter-system (+ (system) 1)))
        ((last-system?) (ending! SUCCESS))
        (else (ending! PARTIAL))))
