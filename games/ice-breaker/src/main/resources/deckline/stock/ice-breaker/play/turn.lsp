; The run's keys, and one turn: a move or a runtime beat, put through the rules and then reacted to.

; What happened in this turn. Each mask has a bit for each unit.
(deffields *turn* TURN-SIZE
  sweeping landed (was-aware 6 :enum INVISIBLE))

(page turn logic)

(defn run-key (key gesture)
  (set *inspecting* nil)
  (cond ((/= *screen* RUN-SCREEN) (dialog-key key))
        ((and (<= KEY-1 key) (<= key (tuned SLOTS)))
         (select-slot (- key KEY-1)))
        (else
         (case key
           (KEY-CAR (play-move STEP-BACK))
           (KEY-CDR (play-move STEP-ON))
           (KEY-CONS (play-move CUT))
           (KEY-NIL (play-move WAIT))
           (KEY-APPLY (play-move (+ SPEND (selected))))
           (KEY-LINK (play-move LINK))
           (KEY-EVAL (play-move REPORT))
           (KEY-BACK (set *screen* CONFIRM-SCREEN))
           (KEY-QUOTE (hold-for-swap))
           (KEY-INFO (if (= gesture GESTURE-DOUBLE) (orient-assist) (inspect-unit)))))))

(defn begin-turn ()
  (sweeping! 0)
  (landed! 0)
  (copy-bytes *state* AWARENESS-AT *turn* WAS-AWARE-AT MOST-ZONES))

(defn pass-beat ()
  (dotimes (unit (zones))
    (when (and (present? unit) (= (next-sweep unit) 1))
      (add! (sweeping) (bit-shl 1 unit))
      (when (sweep-lands? unit)
        (add! (landed) (bit-shl 1 unit)))))
  (run-beat)
  (history! (mod (beats) HISTORY-BEATS) (min 255 (shown-trace)))
  ; The count must fit a word, so it wraps, at a whole number of turns of the ring.
  (beats! (mod (+ (beats) 1) (* 500 HISTORY-BEATS))))

; True if the move was legal.
(defn play-move (move)
  (cond ((legal? move)
         (begin-turn)
         (let grade (and (<= SPEND move) (grade-here (slot-breaker (- move SPEND)))))
         (let costs-beat (take-action move))
         (describe-move move grade)
         (when (and costs-beat (zero? (runtime-clock)))
           (pass-beat))
         (react move grade)
         t)
        (else
         (refuse move)
         nil)))

(defn play-beat ()
  (begin-turn)
  (pass-beat)
  (react nil nil))

(defn describe-move (move grade)
  (let zone (str "ZONE " (here)))
  (cond (grade (describe-spend (slot-breaker (- move SPEND)) grade))
        ((= move LINK)
         (set *fresh* t)
         (tell "LINKED" "The connection moves on, and the trace goes with it."))
        ((= move WAIT) (tell "WAITING" "You hold still."))
        ((/= move CUT) (tell zone (str "Moved to zone " (here) ".")))
        ((system-open?)
         (tell "SYSTEM OPEN" (if (system-quiet?) "Every lock is cut, and the system is quiet." "Every lock is cut.")))
        ((zero? (cuts-left (here))) (tell (str zone " OPEN") "The lock gives."))
        (else (tell "CUT" (str "Cut. " (cuts-left (here)) " to go on this lock.")))))

(page breakers errand)

(deftexts GRADE-ECHOES
  "The breaker lands without a sound."
  "The breaker lands, and the neighbours hear it."
  "Wasted: the breaker burns and nothing changes.")

(defn describe-spend (breaker grade)
  (set *stale-slot* (selected))
  (tell (str (breaker-name breaker) " " (text-of GRADE-NAMES grade))
        (if (and (= breaker TAP) (/= grade WASTED))
            (str "Threshold " (threshold (here)) ": it climbs a state each time its noise reaches that.")
            (text-of GRADE-ECHOES grade))))
