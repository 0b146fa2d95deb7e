; The run's keys, and one turn: a move, put through the rules and then reacted to.

; The solver asks this too, to turn its moves into keys.
(defn key-move (key)
  (case key (KEY-CONS CUT) (KEY-CDR STEP-ON) (KEY-CAR STEP-BACK) (KEY-NIL WAIT) (KEY-LINK LINK) (KEY-EVAL REPORT)))

(expose key-move)

(defn run-key (key gesture)
  (set *inspecting* nil)
  (idle! 0)
  (let move (if (= key KEY-APPLY) (+ SPEND (selected)) (key-move key)))
  (cond (move (play-move move))
        ((and (<= KEY-1 key) (<= key (tuned slots))) (select-slot (- key KEY-1)))
        ((= key KEY-BACK) (set *screen* CONFIRM-SCREEN))
        ((= key KEY-QUOTE) (hold-for-swap))
        ((= key KEY-INFO) (if (= gesture GESTURE-DOUBLE) (orient-assist) (inspect-unit)))))

(defn pass-beat ()
  (run-beat)
  (history! (mod (beats) HISTORY-BEATS) (min 255 (shown-trace)))
  ; The count must fit a word, so it wraps, at a whole number of turns of the ring.
  (beats! (mod (+ (beats) 1) (* 500 HISTORY-BEATS))))

; True if the move was legal.
(defn play-move (move)
  (cond ((legal? move)
         (set *inspecting* nil)
         (fill-bytes *news* 0 NEWS-SIZE 0)
         (take-turn move)
         t)
        (else
         (refuse move)
         nil)))

(defn take-turn (move)
  (let spent (and (<= SPEND move) (spending-deed (slot-breaker (- move SPEND)))))
  (let costs-beat (take-action move))
  (let deed (or spent (if (= move CUT) (cutting-deed) (blob-ref MOVE-DEEDS move))))
  (tell (deed-headline deed (here)) (deed-echo deed (threshold (here))))
  (when costs-beat
    (pass-beat))
  ; A unit that has been removed leaves a card to draw again.
  (when (and spent (not (present? (here))))
    (set *fresh* t))
  (cond ((= move LINK) (open-screen RUN-SCREEN) (set *arrival* LINKED))
        ((= (ending) RUNNING) (react deed))
        (else (end-turns))))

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
