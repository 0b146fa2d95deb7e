; The run's keys that take no turn.

(page asides errand)

(defn select-slot (slot)
  (set *stale-slot* (selected))
  (selected! slot)
  (sound-event select)
  (if (< 0 (slot-left slot))
      (tell (str (breaker-name (slot-breaker slot)) " READY") (breaker-effect (slot-breaker slot)))
      (tell "EMPTY SLOT" (str "Slot " (+ slot 1) " is empty."))))

(defn inspect-unit ()
  (set *inspecting* t)
  (sound-event select)
  (tell (class-name (ice-class (here)))
        (if (present? (here))
            (str (unit-name (here)) ": " (text-of STATE-NAMES (awareness (here)))
                 ", next sweep in " (next-sweep (here)) ".")
            "This zone's unit has been removed.")))

(defn refuse (move)
  (sound-event refuse)
  (cond ((<= SPEND move) (tell "EMPTY SLOT" "That slot is empty. Choose another with the digits."))
        ((= move CUT) (tell "ALREADY OPEN" "This lock is cut. CAR and CDR go to another zone."))
        ((system-open?) (tell "END OF THE CHAIN" "There is no system beyond this one. EVAL reports the run."))
        (else (tell "STILL LOCKED" "Cut every lock in this system first."))))

; An operator with a reputation is on their own.
(defn orient-assist ()
  (if (and (present? (here)) (< (operator-reputation) (tuned ORIENT-REPUTATION)))
      (case (ice-class (here))
        (JUNK (voice-moment orient-junk))
        (RED (voice-moment orient-red))
        (HUNTER (voice-moment orient-hunter))
        (BLACK (voice-moment orient-black)))
      (voice-moment orient-silent)))
