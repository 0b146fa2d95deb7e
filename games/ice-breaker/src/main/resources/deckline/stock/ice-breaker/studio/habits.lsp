; Mindless ways to play, none of which looks at the ICE. A chain that one of them wins asks nothing of the player.

(defenum MASHING CIRCLING FLAILING SPAMMING)

; `spam-odds` is the chance in a hundred of spending at a lock, and `spam-at` how many cuts it has left by then.
(deffields *habit* HABIT-SIZE
  habit-heading just-cut spam-odds spam-at spammed)

; Run `number` of a habit. Even runs go round by CDR and odd ones by CAR, and the runs differ in when they spend.
(defn start-habit (number)
  (fill-bytes *habit* 0 HABIT-SIZE 0)
  (habit-heading! (if (zero? (mod number 2)) STEP-ON STEP-BACK))
  (spam-at! (if (< (mod number 4) 2) 9 1))
  (spam-odds! (- 100 (* 20 (mod (div number 4) 5)))))

(defn spam? (breaker)
  (when (and (zero? (spammed)) (<= (cuts-left (here)) (spam-at)))
    (spammed! 1)
    (and (< (rand-int 100) (spam-odds)) (can-use? breaker))))

; Makes the habit's next move, and returns it. Only SPAMMING uses `breaker`.
(defn follow-habit (habit breaker)
  (let move (cond ((system-open?) (onward-move))
                  ((zero? (cuts-left (here))) (habit-heading))
                  ((and (= habit CIRCLING) (< 0 (just-cut))) (habit-heading))
                  ((and (= habit FLAILING) (zero? (rand-int 4))) (if (zero? (rand-int 2)) STEP-ON STEP-BACK))
                  ((and (= habit SPAMMING) (spam? breaker)) (+ SPEND breaker))
                  (else CUT)))
  (just-cut! (if (= move CUT) 1 0))
  (when (and (< move SPEND) (/= move CUT))
    (spammed! 0))
  (make-move move)
  move)

(expose start-habit follow-habit)
