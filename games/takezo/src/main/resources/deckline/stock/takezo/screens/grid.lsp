; The plain view: the selected unit's options, then the briefing while planning, and later the last moves. It also stands
; while the opponent thinks, and asks before a game is abandoned.

(defwords advice-text advice (lines 4 PANEL-WIDTH)
  shares "Solid units are yours. Hold more ♦ control points than the opponent as your turn begins, and you gain a share. Units claim cells up to two away, the nearest most strongly."
  capture "Solid units are yours. Steer onto an enemy to strike it. Every other attacker beside it adds to the blow. Take the marked unit before the turns run out."
  survive "Solid units are yours. Three in a row or an L defend better, and so does a unit on its fort."
  shape "A unit moves along rows and columns, through empty cells. Three in a row are a line, three in an L a triangle, and two by two a square.")

; They end above a hint's box.
(defconst LAST-MOVES 8)

(defn grid-view ()
  (mark-last-move)
  (when (has-options?)
    (heading VIEW-ROW (title options.title "OPTIONS (! CAN BE STRUCK THERE)"))
    (set *row* 46))
  (when (zero? (ply))
    (heading *row* (title grid.briefing "BRIEFING"))
    (paragraph (briefing (vector-ref *missions* (mission))))
    (inc! *row*)
    (paragraph (advice-text (objective))))
  (when (< *first-ply* (ply))
    (heading *row* (title grid.last-moves "LAST MOVES"))
    (for (slot (max (+ *first-ply* 1) (- (ply) LAST-MOVES -1)) (+ (ply) 1)) (line (ply-text slot))))
  (when (unlocked? TOOL:PATTERN-HINTS) (draw-text PANEL 70 (sentence grid.hint "LAMBDA asks for a hint.")))
  ORDERS)

(defn thinking-view ()
  (mark-last-move)
  (heading 16 (title thinking.last-move "LAST MOVE"))
  (when (< *first-ply* (ply)) (line (ply-text (ply))))
  (draw-big PANEL 29 1 (words thinking.title (large PANEL-WIDTH) "THINKING"))
  ; While the opponent thinks, the pen holds the column of the next block of the progress bar.
  (set *row* PANEL)
  REPLY)

(defn show-progress ()
  (when (< *row* (+ PANEL PANEL-WIDTH -1)) (cell-print *row* 35 1 0 "██"))
  (add! *row* 3)
  (show-frame))

(defn abandon-screen (key)
  (case key
    (KEY-EVAL (when (zero? *practice*)
                (note-result (mission) MOMENT-LOSS (and (not (contract-id)) 0))
                (report-abandoned))
              STORY)
    (KEY-BACK (show GRID))
    (else (unless key
            (draw-box 29 29 70 15 DOUBLE-FRAME)
            (draw-big-centred 64 32 1 (words abandon.title (large 66) "ABANDON?"))
            (draw-centred 64 39 (words abandon.warning 66 "An abandoned contract pays nothing."))
            (key-hints abandon.keys "EVAL abandon the contract   BACK play on"))
          nil)))
