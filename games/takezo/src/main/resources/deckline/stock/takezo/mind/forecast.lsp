; What the analysis tools ask of the search. The state is left as it was, and the page leaves the arena,
; because drawing comes next.

(page forecast tool)

; A reply that scores this much less than another is taken to be half as likely.
(defconst HALVING-SCORE 12)

; Hundreds of evals for each search, so that a whole analysis stays within 3M.
(defconst FORECAST-WORK 7000)
(defconst PLAN-WORK 2400)

; The opponent's likely replies as (percent . move), likeliest first. If it is the operator's move, they pass.
(defn forecast ()
  (let mark *journal*)
  (when (and (is (outcome) PLAYING) (is (to-move) OPERATOR)) (apply-move PASS))
  (prepare-search (personality) (if (is (threat) 1) '(8) '(8 1)) FORECAST-WORK nil)
  (let replies (and (is (outcome) PLAYING) (is (to-move) OPPONENT) (ranked-moves)))
  (let best (car (car replies)))
  (let sum 0)
  (undo-to mark)
  (page-out tool)
  (dolist (reply replies)
    (setcar reply (pow 2 (/ (- (car reply) best) HALVING-SCORE)))
    (add! sum (car reply)))
  (dolist (reply replies) (setcar reply (round (/ (* 100 (car reply)) sum))))
  replies)

; The opponent's next three moves, if the operator passes now and then answers sensibly.
(defn predicted-plan ()
  (let mark *journal*)
  (let plan nil)
  (let move PASS)
  (while (and (is (outcome) PLAYING) (units OPPONENT) (< (length plan) 3))
    (apply-move move)
    (when (is (outcome) PLAYING)
      (let theirs (is (to-move) OPPONENT))
      (prepare-search (if theirs (personality) BALANCED) (level-widths (if theirs (min (threat) 3) 2)) PLAN-WORK 0)
      (set move (cdr (car (ranked-moves))))
      (when theirs (push! move plan))))
  (undo-to mark)
  (page-out tool)
  (reverse plan))
