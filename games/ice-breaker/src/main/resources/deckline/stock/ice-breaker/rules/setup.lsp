; Setting a system up from the chain's layout.

(defn authored-or (zone field default)
  (let value (authored (system) zone field))
  (if (zero? value) default value))

(defn enter-system (index)
  (fill-bytes *state* 0 SLOT-BREAKER-AT 0)
  (fill-bytes *state* TAPPED-AT MOST-ZONES 0)
  (system! index)
  (zones! (authored-zones index))
  (dotimes (zone (zones))
    (cuts-left! zone (lock-strength index zone))
    (ice-class! zone (authored index zone ZONE-CLASS))
    (threshold! zone (authored-or zone ZONE-THRESHOLD (tuned threshold)))
    (cadence! zone (authored-or zone ZONE-CADENCE (tuned class-cadence (ice-class zone))))
    (next-sweep! zone (authored-or zone ZONE-FIRST-SWEEP (cadence zone)))
    (watch! zone (- (authored-or zone ZONE-WATCH (+ zone 1)) 1))))

(defn use-chain (chain)
  (set *chain* chain)
  (set *figures* (changed-tuning chain CHAIN-TUNING)))

; At the gate of the first system, with only what the mission gives.
(defn new-run (chain)
  (use-chain chain)
  (fill-bytes *state* 0 STATE-SIZE 0)
  (dotimes (breaker BREAKERS)
    (dotimes (i (given breaker))
      (stow breaker)))
  (enter-system 0))
