; What stays the same around every view of a game: the turn, the objective, the shares and the views' tabs.

(page table screen)

(deftexts TAB-NAMES "GRID" "THREAT" "LAND" "AHEAD" "RIVAL" "PLAN")

(defn draw-shares (side label)
  (let full (if (is (objective) WIN-SHARES) (goal) (turn-limit)))
  (draw-meter (+ PANEL 12) *row* 28 (shares side) full)
  (figure label (str (shares side) "/" full)))

(defn draw-tabs ()
  (let column PANEL)
  (for (view GRID GROUP)
    (let name (str " " (text-of TAB-NAMES (- view GRID)) " "))
    (if (is view *view*) (draw-inverse column 34 name) (draw-text column 34 name))
    (unless (view-open? view) (cell-set column 34 PADLOCK 1 0))
    (add! column (+ (string-length name) 1))))

(defn table-screen ()
  (fresh-screen (cond ((< 0 *practice*) "PRACTICE") ((zero? (ply)) "PLANNING") (else "EXECUTION")))
  (headline (str "TURN " (turn) "/" (turn-limit)))
  (set *row* 7)
  (figure (objective-text) (if (is (contract-class) MASTERY-CHALLENGE) "NO LOSSES" ""))
  (if (units OPPONENT)
      (figure (str "Against " (text-of LEVEL-NAMES (threat)))
              (str "■ " (length (units OPERATOR)) "  □ " (length (units OPPONENT))))
      (line "No opponent"))
  (when (and (control-points) (units OPPONENT))
    (draw-shares OPERATOR "■ You")
    (draw-shares OPPONENT "□ Opponent"))
  (when (< *view* DETAIL) (draw-tabs))
  (set *row* VIEW-ROW)
  *view*)
