; Setting a system up from the chain's layout.

(page setup errand)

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
