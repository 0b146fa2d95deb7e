; A run from its first system to its ending: which moves are legal, and what each does.

; SPEND plus a slot's number spends from that slot.
(defenum STEP-BACK STEP-ON CUT WAIT LINK REPORT WITHDRAW SPEND)

(defn authored-or (zone field default)
  (let value (authored (system) zone field))
  (if (zero? value) default value))

(defn enter-system (index)
  (fill-bytes *state* 0 SLOT-BREAKER-AT 0)
  (fill-bytes *state* TAPPED-AT MOST-ZONES 0)
  (system! index)
  (zones! (authored-zones index))
  (dotimes (zone (zones))
    (cuts-left! zone (tuned CUTS-PER-LOCK))
    (ice-class! zone (authored index zone ZONE-CLASS))
    (threshold! zone (authored-or zone ZONE-THRESHOLD (tuned THRESHOLD)))
    (cadence! zone (authored-or zone ZONE-CADENCE (tuned (+ JUNK-CADENCE (ice-class zone)))))
    (next-sweep! zone (authored-or zone ZONE-FIRST-SWEEP (cadence zone)))
    (watch! zone (- (authored-or zone ZONE-WATCH (+ zone 1)) 1))))

; At the gate of the first system, with nothing bought.
(defn new-run (chain)
  (set *chain* chain)
  (fill-bytes *state* 0 STATE-SIZE 0)
  (enter-system 0))

(defn cuts-to-go ()
  (let total 0)
  (dotimes (zone (zones))
    (add! total (cuts-left zone)))
  total)

(definline system-open? ()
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

(defn cut-lock (zone)
  (dec! (cuts-left zone))
  (dotimes (unit (zones))
    (when (= (watch unit) zone)
      (contact unit))))

(defn leave-system ()
  (if (system-quiet?)
      (move-trace (- 0 (tuned QUIET-TRACE)))
      (inc! (loud-exits))))

; Does a legal move. True if it costs a beat, which the cut that opens a system does not.
(defn take-action (move)
  (case move
    (STEP-BACK (here! (zone-before (here))) t)
    (STEP-ON (here! (zone-after (here))) t)
    (CUT (cut-lock (here)) (not (system-open?)))
    (WAIT t)
    (LINK (leave-system) (enter-system (+ (system) 1)) nil)
    (REPORT (leave-system) (ending! (if (last-system?) SUCCESS PARTIAL)) nil)
    (WITHDRAW (ending! ABANDONED) nil)
    (else (spend (- move SPEND)) t)))

; A legal move on the move-driven clock.
(defn apply-move (move)
  (when (take-action move)
    (run-beat)))
