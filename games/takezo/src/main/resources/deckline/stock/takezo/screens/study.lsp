; The history, stepped through on the board. Once a game is over, it can be played again from any of its turns.
; The state holds the position being studied until the study closes.

(page study screen)

; The move number being typed, and the ply that changed the standing most.
(defvar *typed* 0)
(defvar *turning-point* 0)

(defconst LISTED-PLIES 9)
(defconst GRAPH-ROW 52)

(defn swing (slot) (- (logged slot STANDING-AT) (logged (- slot 1) STANDING-AT)))

(defn find-turning-point ()
  (set *turning-point* *live-ply*)
  (for (slot (+ *first-ply* 1) *live-ply*)
    (when (< (abs (swing *turning-point*)) (abs (swing slot))) (set *turning-point* slot))))

; The operator's lead over the plies around this one, above or below a line.
(defn draw-standing ()
  (let first (max *first-ply* (- (ply) 36)))
  (heading GRAPH-ROW "YOUR LEAD, MOVE BY MOVE")
  (draw-fill PANEL 62 PANEL-WIDTH 1 "-")
  (for (slot first (min (+ *live-ply* 1) (+ first PANEL-WIDTH)))
    (let lead (clamp (round (/ (- (logged slot STANDING-AT) EVEN-STANDING) 4)) -14 14))
    (half-block-rect (+ PANEL (- slot first)) (- 122 (max lead 0)) 1 (+ (abs lead) 1) t))
  (draw-text (+ PANEL (- (ply) first)) 70 "▲"))

(defn draw-commentary ()
  (heading 28 "COMMENTARY")
  (when (< *first-ply* (ply))
    (figure "Kind of move" (text-of HABIT-NAMES (habit (* HABITS (logged (- (ply) 1) TO-MOVE-AT)))))
    (figure "Threat where it ended" (threat-text (last-threat)))
    (figure "Swing to you" (swing (ply)))
    (figure "Turning point" (str "move " *turning-point*)))
  (figure "Shares" (str "■ " (shares OPERATOR) "  □ " (shares OPPONENT)))
  (line (cond ((< (+ EVEN-STANDING 3) (standing)) "You lead.")
              ((< (standing) (- EVEN-STANDING 3)) "The opponent leads.")
              (else "The game is level.")))
  (inc! *row*)
  (line (or *notice* (if (zero? *typed*) "" (str "EVAL goes to move " *typed*))))
  (set *notice* nil))

(defn over? () (< PLAYING (logged *live-ply* OUTCOME-AT)))

(defn draw-study ()
  (let first (max (+ *first-ply* 1) (- (ply) 4)))
  (fresh-screen "HISTORY")
  (mark-last-move)
  (draw-board (last-to))
  (headline (str "MOVE " (ply)))
  (set *row* 8)
  (for (slot first (min (+ *live-ply* 1) (+ first LISTED-PLIES)))
    (when (is slot (ply)) (draw-text (- PANEL 2) *row* "▶"))
    (line slot (if (< slot 10) "  " " ") (clip-text (ply-text slot) 45)))
  (draw-commentary)
  (draw-standing)
  (key-hints (str "CAR back   CDR on   0-9 move number   INFO turning point   QUOTE bookmark   BACK close"
                  (if (over?) "   EVAL play from here" "")))
  nil)

(defn study-ply (slot)
  (set *typed* 0)
  (recall (clamp slot *first-ply* *live-ply*)))

(defn play-from-here ()
  (set *practice* 1)
  (set *live-ply* (ply))
  RESUME)

(defn study-screen (key)
  (or (case (or key KEY-COUNT)
        (KEY-COUNT (set *typed* 0) (when (< *first-ply* *live-ply*) (find-turning-point)))
        (KEY-CAR (study-ply (- (ply) 1)))
        (KEY-CDR (study-ply (+ (ply) 1)))
        (KEY-INFO (study-ply *turning-point*))
        (KEY-QUOTE (bookmark))
        (KEY-EVAL (cond ((< 0 *typed*) (study-ply *typed*))
                        ((and (over?) (is (outcome) PLAYING)) (play-from-here))))
        ((KEY-BACK KEY-LINK) (recall *live-ply*) (if (over?) DEBRIEF (show GRID)))
        (else (when (<= key KEY-9) (set *typed* (mod (+ (* 10 *typed*) key) 1000)))))
      (draw-study)))
