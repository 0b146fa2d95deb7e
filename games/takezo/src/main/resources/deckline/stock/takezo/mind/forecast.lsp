; What the analysis tools ask of the search. The state is left as it was.
;
; A forecast is a list of replies, each (percent . move), likeliest first. They add up to less than 100, and the rest is
; the chance of a move that was not thought of. The figures below were fitted to what the opponent really plays, and
; the benchmark `takezo-forecast` says how true they are.

; Hundreds of evals for each search. The risk tool makes two forecasts, and the plan makes several short searches.
(defconst FORECAST-WORK 19000)
(defconst PLAN-WORK 2500)

; For each threat: a reply that scores this much less than another is half as likely. Each point of luck adds a little.
(defbytes HALVING-SCORES 0 0 1 1 6 6)
(defconst HALVING-A-WHIM 0.1)

; For each threat: the percent of turns on which the full search sees things differently. Then scores count for much less,
; and it is more apt to strike.
(defbytes SECOND-THOUGHTS 0 0 18 22 38 52)
(defconst VAGUENESS 7)
(defconst STRIKE-BIAS 4.5)

; Even when it sees things alike, it prefers a strike this much.
(defconst STRIKE-LEANING 1.5)

; The percent left for moves that are not in the list.
(defconst UNFORESEEN 2)

(defconst FORECAST-WIDTH 6)
(defconst NOVICE-TRIALS 12)

; Runs its body, whose moves are then taken back.
(defmacro in-trial body
  `(do (let %before (make-blob STATE-SIZE))
       (copy-bytes *state* 0 %before 0 STATE-SIZE)
       (let %result (do ,@body))
       (copy-bytes %before 0 *state* 0 STATE-SIZE)
       %result))

(defn opponent-to-move? () (and (is (outcome) PLAYING) (is (to-move) OPPONENT)))

; A novice plays at random, so it is simply asked several times with other luck. A move's first showing is discounted,
; since most are seen once by chance.
(defn novice-replies ()
  (let seen nil)
  (let replies (list nil))
  (dotimes (trial NOVICE-TRIALS)
    (seed! (mod (+ (* 251 (seed)) 101) DICE-FACES))
    (let move (choose-move (personality) 1))
    (unless (assoc move seen) (push! (cons move 0) seen))
    (setcdr (assoc move seen) (+ (cdr (assoc move seen)) 1)))
  (dolist (entry seen)
    (keep (cons (max 2 (/ (* 100 (- (cdr entry) 1)) (- NOVICE-TRIALS 1))) (car entry)) replies NOVICE-TRIALS))
  (cdr replies))

; The opponent's own search, at most three plies deep and without its luck, as (score . move).
(defn scored-replies ()
  (let widths (level-widths (threat)))
  (prepare-search (personality)
                  (cons (max FORECAST-WIDTH (car widths)) (cons (nth widths 1) (and (nth widths 2) (list 1))))
                  FORECAST-WORK nil)
  (ranked-moves))

(defn weighed-replies (scored)
  (let halving (+ (blob-ref HALVING-SCORES (threat)) (* HALVING-A-WHIM (whim-of (threat)))))
  (let sharp (fn (reply) (* (if (struck-cell (cdr reply)) STRIKE-LEANING 1)
                            (pow 2 (/ (- (car reply) (car (car scored))) halving)))))
  (let vague (fn (reply) (* (if (struck-cell (cdr reply)) STRIKE-BIAS 1)
                            (pow 2 (/ (- (car reply) (car (car scored))) (* VAGUENESS halving))))))
  (let sharp-sum 0)
  (let vague-sum 0)
  (dolist (reply scored)
    (add! sharp-sum (sharp reply))
    (add! vague-sum (vague reply)))
  ; A single reply is a win, or the only way not to lose.
  (let foreseen (if (cdr scored) (- 1 (/ UNFORESEEN 100)) 1))
  (let doubt (blob-ref SECOND-THOUGHTS (threat)))
  (let replies (list nil))
  (dolist (reply scored)
    (keep (cons (* foreseen (+ (/ (* (- 100 doubt) (sharp reply)) sharp-sum) (/ (* doubt (vague reply)) vague-sum)))
                (cdr reply))
          replies BEYOND))
  (cdr replies))

; The opponent's likely replies. If it is the operator's move, they pass.
(defn forecast ()
  (in-trial
    (when (and (is (outcome) PLAYING) (is (to-move) OPERATOR)) (play-move PASS))
    (let scored (and (opponent-to-move?) (< 1 (threat)) (scored-replies)))
    (if scored (weighed-replies scored) (and (opponent-to-move?) (novice-replies)))))

; The percent chance that the reply passes a test.
(defn chance-that (replies test)
  (let sum 0)
  (dolist (reply replies)
    (when (test (cdr reply)) (add! sum (car reply))))
  (min 100 (round sum)))

; The cell of the operator's unit that a move of the opponent's strikes, or nil.
(defn struck-cell (move)
  (and (is (side-of (move-target move)) OPERATOR) (place (move-target move))))

; The chance that the opponent strikes `unit`, or with unit 0 anything.
(defn strike-chance (replies unit)
  (chance-that replies (fn (move) (and (struck-cell move) (or (zero? unit) (is (move-target move) unit))))))

; The cell that a reply strikes, or else the one where it ends.
(defn scene-of (move) (or (struck-cell move) (move-cell move)))

(defconst LISTED-SCENES 6)

; The cells where the replies act, as (percent . cell), likeliest first.
(defn likely-scenes (replies)
  (let scenes (list nil))
  (let seen (list 0))
  (dolist (reply replies)
    (let cell (scene-of (cdr reply)))
    (unless (member cell seen)
      (push! cell seen)
      (keep (cons (chance-that replies (fn (move) (is (scene-of move) cell))) cell) scenes LISTED-SCENES)))
  (cdr scenes))

(defn quick-move ()
  (prepare-search (if (opponent-to-move?) (personality) BALANCED) '(3 1) PLAN-WORK 0)
  (cdr (car (ranked-moves))))

; The opponent's next three moves if it now plays `move`, and the operator answers sensibly. Each is
; (move from struck before), where `before` is the operator's move that it answers.
(defn plan-after (move)
  (in-trial
    (let plan nil)
    (let before nil)
    (while move
      (when (opponent-to-move?) (push! (list move (place (move-unit move)) (struck-cell move) before) plan))
      (set before (and (not (opponent-to-move?)) move))
      (play-move move)
      (set move (and (is (outcome) PLAYING) (< (length plan) 3) (quick-move))))
    (reverse plan)))

(expose forecast strike-chance likely-scenes scene-of)
