; What guides the beam search: which moves to try, and how good a position looks. A bad guess here can make it miss
; a run, but never report a false one.

(defn could-help? (breaker unit)
  (let busy (or (< 0 (cuts-left (watch unit))) (follows? unit)))
  (case breaker
    (GHOST (< INVISIBLE (awareness unit)))
    (STALL (<= (next-sweep unit) 2))
    (HUSH (< 0 (alarm-level unit)))
    (CLOAK (and (follows? unit) (< (cloak unit) (cadence unit))))
    (SPIKE (< 0 (cuts-left (watch unit))))
    (SHIM (and busy (zero? (shim unit))))
    (SCRUB (< INVISIBLE (awareness unit)))
    (DECOY (and (zero? (decoy unit)) (or busy (< 0 (cuts-left unit)))))
    (CRACK (zero? (want-perfect)))
    (TAP nil)
    (else t)))

; A bit for each move.
(defn promising-moves ()
  (let open (system-open?))
  (let moves (cond (open (move-bit (onward-move)))
                   ((< 0 (cuts-left (here))) (+ (move-bit CUT) (move-bit WAIT)))
                   (else (move-bit WAIT))))
  (unless (and open (or (zero? (trace)) (last-system?)))
    (add! moves (+ (move-bit STEP-BACK) (move-bit STEP-ON)))
    (when (or (< 0 (shopping)) (< 0 (price)))
      (dotimes (breaker BREAKERS)
        (when (and (/= (grade-here breaker) WASTED) (could-help? breaker (here)) (can-use? breaker))
          (add! moves (move-bit (+ SPEND breaker)))))))
  moves)

(definline exposed-cuts (unit)
  (if (= (watch unit) (here))
      (max 0 (- (cuts-left (here)) (shim unit)))
      (cuts-left (watch unit))))

(definline sure-sweeps (unit beats)
  (if (follows? unit) (sweeps-within unit beats) 0))

; A bit for each unit beside a HUNTER that is bound to climb, or beside a BLACK that needs a noisy breaker.
(defn pulled-units (beats)
  (let units 0)
  (dotimes (unit (zones))
    (when (cond ((not (present? unit)) nil)
                ((broadcasts? unit) (and (< 0 (cuts-left (watch unit))) (not (decoyed? unit))))
                ((pulls? unit)
                 (and (< (awareness unit) (if (decoyed? unit) SIGNATURE HUNTED))
                      (<= (threshold unit) (+ (accum unit) (exposed-cuts unit) (sure-sweeps unit beats))))))
      (set units (bit-or units (bit-or (bit-shl 1 (zone-before unit)) (bit-shl 1 (zone-after unit)))))))
  units)

; Provocations to come beyond what the unit will stand. Zero or less means that it need never be hunted.
(defn overload (unit beats pulled)
  (cond ((decoyed? unit) -1)
        ((broadcasts? unit) (* 2 (+ (exposed-cuts unit) (sure-sweeps unit beats))))
        (else (+ (exposed-cuts unit)
                 (bit-and (bit-shr pulled unit) 1)
                 (sure-sweeps unit beats)
                 (- 0 (patience unit))))))

; Roughly the credits that it will take to keep this system from hunting. A HUNTER's lock is best not left for last.
(defn cost-to-stay-unseen (beats)
  (let pulled (pulled-units beats))
  (let cost 0)
  (dotimes (unit (zones))
    (when (present? unit)
      (let over (overload unit beats pulled))
      (let hunter (follows? unit))
      (add! cost (cond ((< 0 over) (+ 6 (* over (if hunter 12 6))))
                       ((zero? over) 1)
                       (else 0)))
      (when hunter
        (add! cost (* 3 (cuts-left unit))))))
  cost)

; Roughly the trace on leaving this system, and more if every unit is on course to hunt.
(defn trace-to-come (beats)
  (let pulled (pulled-units beats))
  (let cost (trace))
  (let safe 0)
  (dotimes (unit (zones))
    (when (present? unit)
      (let over (overload unit beats pulled))
      (when (and (broadcasts? unit) (< 0 over))
        (add! cost (* over 0.5 (tuned black-trace))))
      (cond ((= (awareness unit) HUNTED) (add! cost (* beats (tuned hunted-trace))))
            ((<= over 0) (inc! safe))
            ((follows? unit) (add! cost (* (min beats (* 3 over)) (tuned hunted-trace))))
            (else (add! cost (* (min beats (+ 2 over)) (tuned hunted-trace)))))))
  (if (zero? safe) (+ cost 10) cost))

; Makes a move, and returns GOAL, DEAD or an estimate in which lower is better.
(defn try-move (move)
  (make-move move)
  (or (verdict)
      (if (zero? (want-perfect))
          (trace-to-come (beats-to-open))
          (cost-to-stay-unseen (beats-to-open)))))

(expose promising-moves try-move)
