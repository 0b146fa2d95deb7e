; The plain view: the briefing while planning, and then the last moves. It also stands while the opponent thinks, and
; asks before a game is abandoned.

(page grid screen)

(deftexts GRID-TEXTS
  "Solid units are yours. Hold more ♦ control points than the opponent as your turn begins, and you gain a share. Units claim cells up to two away, the nearest most strongly."
  "Solid units are yours. Steer onto an enemy to strike it. Every other attacker beside it adds to the blow. At the turn limit, more shares wins."
  "Solid units are yours. Three in a row or an L defend better, and so does a unit on its fort."
  "A unit moves along rows and columns, through empty cells. Three in a row are a line, three in an L a triangle, and two by two a square."
  "INFO twice shows a group, and held, the shapes. 5 pins the cell to strike from. CAR opens a unit.")
(defenum SHARES-ADVICE CAPTURE-ADVICE SURVIVE-ADVICE PATTERN-ADVICE KEYS-ADVICE)

(defn grid-view ()
  (mark-last-move)
  (when (zero? (ply))
    (paragraph (briefing))
    (inc! *row*)
    (paragraph (text-of GRID-TEXTS (case (objective)
                                     (WIN-SHARES SHARES-ADVICE)
                                     (CAPTURE CAPTURE-ADVICE)
                                     (SURVIVE SURVIVE-ADVICE)
                                     (else PATTERN-ADVICE)))))
  (when (< *first-ply* (ply))
    (heading VIEW-ROW "LAST MOVES")
    (for (slot (max (+ *first-ply* 1) (- (ply) 11)) (+ (ply) 1)) (line (ply-text slot))))
  (set *row* 65)
  (paragraph (str (text-of GRID-TEXTS KEYS-ADVICE) (if (unlocked? TOOL-HINTS) " LAMBDA asks for a hint." "")))
  ORDERS)

(defn thinking-view ()
  (mark-last-move)
  (draw-board 0)
  (heading 16 "LAST MOVE")
  (when (< *first-ply* (ply)) (line (ply-text (ply))))
  (draw-big PANEL 29 1 "THINKING")
  ; While the opponent thinks, the pen holds the column of the next block of the progress bar.
  (set *row* PANEL)
  REPLY)

(defn abandon-screen (key)
  (case key
    (KEY-EVAL (when (zero? *practice*) (report-abandoned)) CONTRACTS)
    (KEY-BACK (show GRID))
    (else (draw-board 0)
          (draw-box 29 29 70 15 DOUBLE-FRAME)
          (draw-big-centred 64 32 1 "ABANDON?")
          (draw-centred 64 39 "An abandoned contract pays nothing.")
          (key-hints "EVAL abandon the contract   BACK play on")
          nil)))
