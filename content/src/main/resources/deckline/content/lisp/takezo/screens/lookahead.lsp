; The views that look ahead: the opponent's likeliest replies, and its plan over three moves.

(page lookahead screen)

; Numbers where a move ends, and crosses what it strikes.
(defn mark-move (move n)
  (unless (or (is move PASS) (< 0 (blob-ref *marks* (move-cell move))))
    (shade! (move-cell move) (char "░"))
    (label! (move-cell move) (+ (char "0") n)))
  (when (is (side-of (move-target move)) OPERATOR) (label! (place (move-target move)) (char "✕"))))

; Which of the operator's units a reply would leave most exposed.
(defn consequence (move)
  (let worst 0)
  (let text "Nothing of yours is then in reach.")
  (apply-move PASS)
  (apply-move move)
  (dolist (unit (units OPERATOR))
    (let amount (threat-at unit (place unit)))
    (when (< worst amount)
      (set worst amount)
      (set text (str "Then your " (unit-name unit) " is open to -" amount "."))))
  (undo-to nil)
  text)

(defn lookahead-view ()
  (let replies (forecast))
  (heading VIEW-ROW "IF YOU PASS, THE OPPONENT MAY PLAY")
  (unless replies (line "Nothing: it has no move to come."))
  (for (n 1 (+ 1 (min 3 (length replies))))
    (let move (cdr (car replies)))
    (mark-move move n)
    (inc! *row*)
    (figure (str n " " (move-text move)) (str (car (car replies)) "%"))
    (line "  " (consequence move))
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
