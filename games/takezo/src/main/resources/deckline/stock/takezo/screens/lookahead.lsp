; The views that look ahead: the opponent's likeliest replies, and its plan over three moves.

(page lookahead screen)

; Numbers where a move ends, and crosses what it strikes.
(defn mark-move (move n)
  (unless (or (is move PASS) (< 0 (blob-ref *marks* (move-cell move))))
    (shade! (move-cell move) (char "░"))
    (label! (move-cell move) (+ (char "0") n)))
  (when (is (side-of (move-target move)) OPERATOR) (label! (place (move-target move)) (char "✕"))))

; The operator's unit that a reply would leave most exposed, as (unit . threat), or nil.
(defn most-exposed (move)
  (let worst nil)
  (apply-move PASS)
  (apply-move move)
  (dolist (unit (units OPERATOR))
    (let amount (threat-at unit (place unit)))
    (when (< (or (cdr worst) 0) amount) (set worst (cons unit amount))))
  (undo-to nil)
  worst)

(defn lookahead-view ()
  (let replies (forecast))
  (heading VIEW-ROW "IF YOU PASS, THE OPPONENT MAY PLAY")
  (unless replies (line "Nothing: it has no move to come."))
  (for (n 1 (+ 1 (min 3 (length replies))))
    (let move (cdr (car replies)))
    (let exposed (most-exposed move))
    (mark-move move n)
    (inc! *row*)
    (figure (str n " " (move-text move)) (str (car (car replies)) "%"))
    (if exposed
        (line "  Then your " (unit-name (car exposed)) " is open to -" (cdr exposed) ".")
        (line "  Nothing of yours is then in reach."))
    (set replies (cdr replies)))
  ORDERS)

(defn counter-view ()
  (let plan (predicted-plan))
  (let n 0)
  (heading VIEW-ROW "THE OPPONENT'S PLAN")
  (dolist (move plan)
    (inc! n)
    (mark-move move n)
    (line n " " (move-text move)))
  (inc! *row*)
  (paragraph (if plan
                 "This is how it would go on if you passed now and then defended well. Take a numbered cell first, or move what is marked ✕."
                 "It has no move to come."))
  ORDERS)
