; Spending a breaker on the cursor unit: the one stationed in the operator's zone.

; With the unit gone there is nothing to run against.
(defn grade-here (breaker)
  (if (present? (here)) (grain breaker (ice-class (here))) WASTED))

(defn calm (unit steps)
  (demote unit steps)
  (accum! unit 0))

(defn hush-zone (zone)
  (dotimes (unit (zones))
    (when (= (watch unit) zone)
      (calm unit 1))))

(defn stall-sweeps ()
  (dotimes (unit (zones))
    (next-sweep! unit (min 255 (+ (next-sweep unit) (tuned stall-beats))))))

(defn remove-unit (unit)
  (ice-class! unit GONE)
  (awareness! unit INVISIBLE)
  (accum! unit 0))

(defn land-effect (breaker unit)
  (case breaker
    (GHOST (demote unit 1))
    (STALL (stall-sweeps))
    (TAP (tapped! unit 1))
    (HUSH (hush-zone unit))
    (CLOAK (cloak! unit (tuned cloak-beats)))
    (SPIKE (watch! unit (zone-before (watch unit))))
    (SHIM (shim! unit (tuned shim-beats)))
    (SCRUB (calm unit HUNTED))
    (DECOY (decoy! unit 1))
    (CRACK (remove-unit unit))))

; Provokes, once each, the zone's other watchers and the units on both sides of it.
(defn make-noise (zone)
  (dotimes (unit (zones))
    (when (and (/= unit zone)
               (or (= (watch unit) zone) (= unit (zone-before zone)) (= unit (zone-after zone))))
      (provoke unit))))

(defn spend (slot)
  (let breaker (slot-breaker slot))
  (let grade (grade-here breaker))
  (dec! (slot-left slot))
  (when (= breaker CRACK)
    (inc! (cracks)))
  (if (= grade WASTED)
      (inc! (wastes))
      (land-effect breaker (here)))
  (when (= grade NOISY)
    (make-noise (here))))
