; How ICE notices the operator, and the trace that follows.

; Climbs at most one state, however far `noise` has passed `limit`.
(definline ice/step (state noise limit)
  (if (< noise limit) state (min (+ state 1) HUNTED)))

(defn move-trace (change)
  (trace! (max 0 (min (+ (trace) change) (tuned trace-limit)))))

(definline decoyed? (unit)
  (< 0 (decoy (watch unit))))

; True if the unit climbed. A decoy in the zone it watches stops it at signature.
(defn raise-to (unit state)
  (let reached (if (decoyed? unit) (min state SIGNATURE) state))
  (when (< (awareness unit) reached)
    (awareness! unit reached)
    (climb! (max (climb) (+ unit (* 8 reached))))
    (when (= reached HUNTED)
      (alerted! 1))
    t))

; One provocation that goes no further. BLACK ignores these. True if the unit climbed.
(defn nudge (unit)
  (when (and (present? unit) (not (broadcasts? unit)) (zero? (shim unit)))
    (let noise (+ (accum unit) 1))
    (accum! unit (if (< noise (threshold unit)) noise 0))
    (raise-to unit (ice/step (awareness unit) noise (threshold unit)))))

(defn provoke (unit)
  (when (and (nudge unit) (pulls? unit))
    (nudge (zone-before unit))
    (nudge (zone-after unit))))

; A cut in the watched zone, or a sweep that lands. BLACK broadcasts the operator's position on every contact.
(defn contact (unit)
  (cond ((not (and (present? unit) (broadcasts? unit)))
         (provoke unit))
        ((zero? (shim unit))
         (raise-to unit HUNTED)
         (broadcaster! (+ unit 1))
         (unless (decoyed? unit)
           (move-trace (tuned black-trace))))))

(defn demote (unit steps)
  (let fall (min steps (awareness unit)))
  (awareness! unit (- (awareness unit) fall))
  (move-trace (- 0 (* fall (tuned demote-trace)))))

; A removed unit stays invisible, so it never counts here.
(defn highest-awareness ()
  (let highest INVISIBLE)
  (dotimes (unit (zones))
    (set highest (max highest (awareness unit))))
  highest)

(definline system-quiet? ()
  (= (highest-awareness) INVISIBLE))
