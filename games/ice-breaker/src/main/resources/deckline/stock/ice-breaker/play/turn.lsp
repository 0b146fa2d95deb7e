; The run's keys, and one turn: a move, put through the rules and then reacted to.

; The solver asks this too, to turn its moves into keys.
(defn key-move (key)
  (case key (KEY-CONS CUT) (KEY-CDR STEP-ON) (KEY-CAR STEP-BACK) (KEY-NIL WAIT) (KEY-LINK LINK) (KEY-EVAL REPORT)))

(expose key-move)

(defn run-key (key gesture)
  (set *inspecting* nil)
  (idle! 0)
  (cond ((/= *screen* RUN-SCREEN) (dialog-key key))
        ((and (<= KEY-1 key) (<= key (tuned slots)))
         (select-slot (- key KEY-1)))
        ((key-move key) (play-move (key-move key)))
        (else
         (case key
           (KEY-APPLY (play-move (+ SPEND (selected))))
           (KEY-BACK (set *screen* CONFIRM-SCREEN))
           (KEY-QUOTE (hold-for-swap))
           (KEY-INFO (if (= gesture GESTURE-DOUBLE) (orient-assist) (inspect-unit)))))))

(defn pass-beat ()
  (run-beat)
  (history! (mod (beats) HISTORY-BEATS) (min 255 (shown-trace)))
  ; The count must fit a word, so it wraps, at a whole number of turns of the ring.
  (beats! (mod (+ (beats) 1) (* 500 HISTORY-BEATS))))

; Returns the grade, if a breaker was spent. It may change only the state, the session and the echo, since rehearse
; calls it too: whatever else a turn leads to belongs in react.
(defn take-turn (move)
  (let grade (and (<= SPEND move) (grade-here (slot-breaker (- move SPEND)))))
  (let costs-beat (take-action move))
  (describe-move move grade)
  (when costs-beat
    (pass-beat))
  grade)

(defn forget-news ()
  (sweeping! 0)
  (landed! 0)
  (climb! 0)
  (broadcaster! 0))

; True if the move was legal.
(defn play-move (move)
  (cond ((legal? move)
         (set *inspecting* nil)
         (forget-news)
         (let grade (take-turn move))
         (if (= move LINK) (set *arrival* LINK) (react move grade))
         t)
        (else
         (refuse move)
         nil)))

; Drawing a new screen pushes a turn's code out of the arena. Playing a few turns and taking them back loads it again
; now, when there is time, and not on the operator's next keys.
(defn rehearse ()
  (let kept (make-blob PHASE-CHAIN-BYTES))
  (let headline *headline*)
  (let echo *echo*)
  (pack-run kept)
  (dotimes (turn 6)
    (take-turn (if (legal? CUT) CUT STEP-ON)))
  (unpack-run kept)
  (forget-news)
  (tell headline echo))

; The last three seconds before a wait are counted down in large letters.
(defn idle-beat ()
  (inc! (idle))
  (let left (- (tuned idle-beats) (idle)))
  (cond ((<= left 0)
         (idle! 0)
         (play-move WAIT))
        ((<= left 3)
         (tell (headline run.waiting.headline "WAIT IN {seconds:1}" left)
               (echo run.waiting "Standing idle costs a beat. Any key starts the count again.")))))

(defn describe-move (move grade)
  (cond (grade (describe-spend (slot-breaker (- move SPEND)) grade))
        ((= move LINK)
         (set *fresh* t)
         (tell (headline turn.link.headline "LINKED")
               (turn-echo turn.link "The connection moves on, and the trace goes with it.")))
        ((= move WAIT) (tell (headline turn.wait.headline "WAITING") (turn-echo turn.wait "You hold still.")))
        ((/= move CUT) (tell (headline turn.step.headline "ZONE {zone:1}" (here)) (turn-echo turn.step "You move on.")))
        ((system-open?)
         (tell (headline turn.system-open.headline "SYSTEM OPEN")
               (if (system-quiet?)
                   (turn-echo turn.system-quiet "Every lock is cut, and the system is quiet.")
                   (turn-echo turn.system-open "Every lock is cut."))))
        ((zero? (cuts-left (here))) (tell (headline turn.open.headline "OPEN") (turn-echo turn.open "The lock gives.")))
        (else (tell (headline turn.cut.headline "CUT") (turn-echo turn.cut "The lock weakens.")))))

(defn describe-spend (breaker grade)
  (kit-changed! 1)
  (unless (present? (here))
    (set *fresh* t))
  (tell (grade-name grade)
        (cond ((= grade WASTED) (turn-echo turn.wasted "Wasted: the breaker burns and nothing changes."))
              ((= breaker TAP)
               (turn-echo turn.tap "Threshold {noise}: it climbs each time its noise reaches that." (threshold (here))))
              ((= grade NOISY) (turn-echo turn.noisy "The breaker lands, and the neighbours hear it."))
              (else (turn-echo turn.clean "The breaker lands without a sound.")))))
