; What the exhaustive search calls. An `impossible` verdict rests on this file, so nothing here may be a guess.

; A bit for every move that does not give the run up.
(defn all-moves ()
  (let moves 0)
  (dotimes (move REPORT)
    (when (legal? move)
      (add! moves (move-bit move))))
  (when (and (legal? REPORT) (last-system?))
    (add! moves (move-bit REPORT)))
  (dotimes (breaker BREAKERS)
    (when (can-use? breaker)
      (add! moves (move-bit (+ SPEND breaker)))))
  moves)

; At least as many as can still be spent.
(defn supply (breaker)
  (let count (if (and (< 0 (shopping)) (on-sale? breaker) (slot-for breaker)) 999 0))
  (dotimes (slot MOST-SLOTS)
    (when (= (slot-breaker slot) breaker)
      (add! count (slot-left slot))))
  count)

; The supply of a breaker that has to be aimed at the unit itself.
(defn supply-against (breaker unit)
  (if (= (grain breaker (ice-class unit)) WASTED) 0 (supply breaker)))

; True only if the unit must reach hunted before the system opens, even given every breaker to itself.
; SPIKE, SHIM and DECOY can absorb any number of provocations. A GHOST takes back at most one threshold's worth,
; and HUSH or SCRUB at most all that a unit can hold. CRACK forfeits a perfect run anyway.
(defn must-hunt? (unit)
  (let cuts (cuts-left (watch unit)))
  (let capacity (- (* HUNTED (threshold unit)) 1))
  (and (present? unit)
       (not (decoyed? unit))
       (zero? (+ (shim unit) (supply-against SPIKE unit) (supply-against SHIM unit) (supply DECOY)))
       (if (broadcasts? unit)
           (< 0 cuts)
           (< (+ (patience unit)
                 (* (threshold unit) (supply-against GHOST unit))
                 (* capacity (+ (supply HUSH) (supply-against SCRUB unit))))
              (+ cuts (unavoidable-sweeps unit))))))

(defn unavoidable-sweeps (unit)
  (if (and (follows? unit) (zero? (+ (supply STALL) (supply-against CLOAK unit))))
      (sweeps-within unit (beats-to-open))
      0))

(defn doomed? ()
  (let doomed nil)
  (when (< 0 (want-perfect))
    (dotimes (unit (zones))
      (set doomed (or doomed (must-hunt? unit)))))
  doomed)

; Makes a move, and returns GOAL, DEAD or 0.
(defn prove-move (move)
  (make-move move)
  (or (verdict) (if (doomed?) DEAD 0)))

(expose all-moves doomed? prove-move)
