; Writing in the panel beside the board. A pen moves down two rows a line, because the font has no leading.

(defconst PANEL 79)
(defconst PANEL-WIDTH 48)
(defconst VIEW-ROW 37)
(defconst HINT-ROW 72)

(defvar *row* 0)

(defn write-line (text)
  (cell-print PANEL *row* 1 0 text)
  (add! *row* 2))

(defmacro line parts `(write-line ,(if (cdr parts) (cons 'str parts) (car parts))))

; A label, and its value at the right edge.
(defn figure (left right)
  (draw-right (+ PANEL PANEL-WIDTH -1) *row* (str right))
  (line left))

(defn heading (row text)
  (set *row* row)
  (cell-print PANEL row 1 0 "────────────────────────────────────────────────")
  (line "── " text " "))

(defn paragraph (text)
  (set *row* (draw-wrapped PANEL *row* PANEL-WIDTH text)))

; Blanks every `step`th row from `from` up to `to`, and leaves the pen at the first.
(defn clear-panel (from to step)
  (set *row* from)
  (while (< from to)
    (cell-print PANEL from 1 0 "                                                ")
    (add! from step)))

(defn headline (text)
  (draw-block PANEL 2 PANEL-WIDTH 4 nil)
  (draw-big PANEL 2 1 text))

(defmacro key-hints (key text) `(draw-text 2 HINT-ROW (words ,key 126 ,text)))

; Texts in the panel: a whole line, a heading's title, and a figure's label, which leaves 16 columns for its value.
(defmacro sentence (key text . values) `(words ,key PANEL-WIDTH ,text ,@values))
(defmacro title (key text . values) `(words ,key 44 ,text ,@values))
(defmacro label (key text . values) `(words ,key 31 ,text ,@values))
(defmacro value (key text . values) `(words ,key 16 ,text ,@values))

(defn show-notice (otherwise)
  (line (or *notice* otherwise))
  (set *notice* nil))

(defn mission-name (bytes) (blob-text bytes (+ SETUP-SIZE 1) (past bytes SETUP-SIZE)))

(defn briefing (bytes)
  (let at (past bytes SETUP-SIZE))
  (fitted scenario.briefing (lines 7 PANEL-WIDTH) (blob-text bytes (+ at 1) (past bytes at))))

(defn objective-text ()
  (case (objective)
    (WIN-SHARES (if (is (goal) 1)
                    (words objective.shares.one 36 "Be first to 1 share")
                    (words objective.shares 36 "Be first to {shares} shares" (goal))))
    (CAPTURE (words objective.capture 36 "Capture the {unit:12} marked ★" (unit-name (goal))))
    (SURVIVE (if (is (turn-limit) 1)
                 (words objective.survive.one 36 "Survive 1 turn")
                 (words objective.survive 36 "Survive {turns} turns" (turn-limit))))
    (else (words objective.shape 36 "Form a {shape:12}" (shape-name (goal))))))

(defn threat-text (amount)
  (str (band-name (threat-band amount)) (if (zero? amount) "" (str " -" amount))))

(defn move-text (move)
  (let unit (move-unit move))
  (let target (move-target move))
  (if (is move PASS)
      (words move.pass 39 "Pass")
      (do (let cell (cell-name (move-cell move)))
          (let name (unit-name unit))
          (cond ((zero? target) (words move.step 39 "{unit:12} to {cell:3}" name cell))
                ((is target GROUND) (words move.fortify 39 "{unit:12} fortifies {cell:3}" name cell))
                ((is (side-of target) (side-of unit))
                 (words move.pair 39 "{unit:12} {cell:3} pairs {partner:12}" name cell (unit-name target)))
                (else (words move.strike 39 "{unit:12} {cell:3} strikes {target:12}" name cell (unit-name target)))))))

(defn logged-move (slot)
  (make-move (logged slot LAST-UNIT-AT) (logged slot LAST-TO-AT) (logged slot LAST-TARGET-AT)))

; A ply of the history, after the sign of whoever made it.
(defn ply-text (slot)
  (let dealt (logged slot LAST-DAMAGE-AT))
  (str (if (is (logged (- slot 1) TO-MOVE-AT) OPERATOR) "■ " "□ ")
       (move-text (logged-move slot))
       (cond ((zero? dealt) "")
             ((zero? (logged slot (+ UNIT-PLACE-AT (logged slot LAST-TARGET-AT))))
              (str " " (words move.taken 7 "✕ TAKEN")))
             (else (str " -" dealt)))))

(defn view-open? (view)
  (or (is view GRID)
      (unlocked? (case view (LOOKAHEAD TOOL:LOOKAHEAD) (RIVAL TOOL:PATTERN-HINTS) (COUNTER TOOL:COUNTER-STRATEGY) (else TOOL:THREAT-ASSESSMENT)))))

(defn locked-text (tool) 
  (sentence notice.locked "That needs reputation {reputation:3}." (tuned tool-reputation tool)))

; The item that follows `item` in a list, going round. The first, if it is not there.
(defn after (item items)
  (or (car (cdr (member item items))) (car items)))

(defwords feature-name cell 40
  nil "" point "♦ CONTROL POINT" your-fort "▒ YOUR FORT" your-fort.point "♦ CONTROL POINT ▒ YOUR FORT"
  their-fort "░ THEIR FORT" their-fort.point "♦ CONTROL POINT ░ THEIR FORT")

; The part of the panel that describes a cell and its unit. It reads the turn's outlook, to spare a key the rules.
(defn describe-cell (cell)
  (clear-panel 18 25 1)
  (heading 16 (if (zero? (feature cell)) (cell-name cell) (str (cell-name cell) " " (feature-name (feature cell)))))
  (cond ((zero? (occupant cell)) (line (sentence cell.empty "Empty")))
        ((blocked? cell) (line (sentence cell.blocked "Blocked")))
        (else (describe-unit (occupant cell)))))

(defn describe-unit (unit)
  (let hurt (floor (* 16 (- 1 (/ (unit-health unit) (tuned full-health))))))
  (figure (str "          " (if (is (side-of unit) OPERATOR) "■ " "□ ") (unit-name unit))
          (str (substring "████████████████░░░░░░░░░░░░░░░░" hurt (+ hurt 16)) " " (unit-health unit)))
  (figure (str "          " (if (zero? (cut-off unit))
                                (words unit.mobility 23 "Mobility {cells:1}" (known-mobility unit))
                                (words unit.mobility.cut-off 23 "Mobility {cells:1}, no supply" (known-mobility unit))))
          (words unit.defence 14 "Defence +{defence}" (known-defence unit)))
  (figure (str "          " (words unit.value 13 "Value {value:3}" (tuned unit-value (unit-kind unit))))
          (if (is (strikes-left unit) 1)
              (words unit.strikes.one 24 "Falls to 1 strike")
              (words unit.strikes 24 "Falls to {strikes} strikes" (strikes-left unit))))
  (line "          " (if (zero? (known-synergy unit))
                         (words unit.synergy.none 38 "Synergy none")
                         (words unit.synergy 38 "Synergy {synergy:28}" (synergy-name (known-synergy unit)))))
  (draw-icon (unit-kind unit) t (+ PANEL 4) 18 1))
