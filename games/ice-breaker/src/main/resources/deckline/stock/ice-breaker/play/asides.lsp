; The run's keys that take no turn.

(defn select-slot (slot)
  (selected! slot)
  (kit-changed! 1)
  (signal select)
  (if (< 0 (slot-left slot))
      (tell (breaker-name (slot-breaker slot))
            (echo slot.chosen "APPLY spends it on this zone's unit. INFO says what it does."))
      (tell (headline slot.none.headline "EMPTY SLOT") (echo slot.none "That slot is empty."))))

(defn inspect-unit ()
  (set *inspecting* t)
  (signal select)
  (tell (class-name (ice-class (here)))
        (if (< 0 (slot-left (selected)))
            (breaker-line (slot-breaker (selected)))
            (echo dossier.keys "The next key closes the dossier."))))

(defn refuse (move)
  (signal refuse)
  (cond ((<= SPEND move)
         (tell (headline slot.none.headline "EMPTY SLOT")
               (echo refusal.empty "That slot is empty. Choose another with the digits.")))
        ((= move CUT)
         (tell (headline refusal.open.headline "ALREADY OPEN")
               (echo refusal.open "This lock is cut. CAR and CDR go to another zone.")))
        ((system-open?)
         (tell (headline refusal.end.headline "END OF THE CHAIN")
               (echo refusal.end "There is no system beyond this one. EVAL reports the run.")))
        (else
         (tell (headline refusal.locked.headline "STILL LOCKED")
               (echo refusal.locked "Cut every lock in this system first.")))))

; A class's hint is the event orient-CLASS, where game.json declares one.
(defmacro hint-for (class)
  `(case ,class
     ,@(map (fn (index)
              (let moment (named "orient-" (nth (table-column 'class-key) index)))
              `(,index (signal ,(if (member moment (constant 'EVENTS)) moment 'orient-silent))))
            (range 0 (constant 'GONE)))))

; An operator with a reputation is on their own.
(defn orient-assist ()
  (if (and (present? (here)) (< (operator-reputation) (tuned orient-reputation)))
      (hint-for (ice-class (here)))
      (signal orient-silent)))
