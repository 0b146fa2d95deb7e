; The views that look ahead: the opponent's likeliest replies, and its plan over three moves.

; Forecasts are made in steps of their own, so that no drawing code is held in the arena meanwhile. That of a pass is
; kept for the turn, since several tools show it.
(defvar *if-passed* nil)
(defvar *foreseen* nil)

(defn foresee ()
  (unless *foreseen* (set *if-passed* (forecast)))
  (set *foreseen* t)
  (if (is *view* PREVIEW) WEIGH *view*))

; The operator's unit that a reply would leave most exposed, as (unit . threat), or nil.
(defn most-exposed (move)
  (let worst nil)
  (let mark *journal*)
  (apply-move PASS)
  (apply-move move)
  (dolist (unit (units OPERATOR))
    (let amount (threat-at unit (place unit)))
    (when (< (or (cdr worst) 0) amount) (set worst (cons unit amount))))
  (undo-to mark)
  worst)

(defn draw-reply (n percent move)
  (let exposed (most-exposed move))
  (draw-arrow (place (move-unit move)) move (struck-cell move) (str n))
  (inc! *row*)
  (figure (str n " " (move-text move)) (str percent "%"))
  (line "  " (if exposed
                 (words ahead.exposed 46 "Then your {unit:12} is open to -{damage:3}."
                        (unit-name (car exposed)) (cdr exposed))
                 (words ahead.safe 46 "Nothing of yours is then in reach."))))

(defn lookahead-view ()
  (let replies *if-passed*)
  (let rest 100)
  (heading VIEW-ROW (title ahead.title "IF YOU PASS, THE OPPONENT MAY PLAY"))
  (unless replies (line (sentence ahead.none "Nothing: it has no move to come.")))
  (for (n 1 (+ 1 (min 3 (length replies))))
    (let percent (round (car (car replies))))
    (draw-reply n percent (cdr (car replies)))
    (add! rest (- 0 percent))
    (set replies (cdr replies)))
  (inc! *row*)
  (when (and (< 0 rest) (< rest 100))
    (figure (str "  " (label ahead.other "Something else")) (str rest "%")))
  ORDERS)

; The plan starts with the very move that the opponent would make, so the operator passes and it really thinks.
(defn counter-view ()
  (play-move PASS)
  (if (opponent-to-move?) (think-then PLAN) PLAN))

(defn plan-view ()
  (let plan (and (opponent-to-move?) (plan-after *move*)))
  (recall *live-ply*)
  (let n 0)
  (heading VIEW-ROW (title plan.title "THE OPPONENT'S PLAN"))
  (dolist (step plan)
    (inc! n)
    (draw-arrow (nth step 1) (car step) (nth step 2) (str n))
    (when (nth step 3) (line "  ■ " (move-text (nth step 3))))
    (line n " □ " (move-text (car step))))
  (inc! *row*)
  (paragraph (if plan
                 (words plan.advice (lines 8 PANEL-WIDTH)
                        "If you pass, move 1 is certain. The rest is how it would likely go on if you then played the ■ moves. Take a numbered cell first, or move what is marked ✕.")
                 (sentence plan.none "It has no move to come.")))
  ORDERS)
