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
(defn figure (label value)
  (draw-right (+ PANEL PANEL-WIDTH -1) *row* (str value))
  (line label))

(defn heading (row title)
  (set *row* row)
  (cell-print PANEL row 1 0 "────────────────────────────────────────────────")
  (line "── " title " "))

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

(defn key-hints (hints) (draw-text 2 HINT-ROW hints))

(defn show-notice (otherwise)
  (line (or *notice* otherwise))
  (set *notice* nil))

(defn mission-name (bytes) (blob-text bytes (+ SETUP-SIZE 1) (past bytes SETUP-SIZE)))

(defn briefing (bytes)
  (let at (past bytes SETUP-SIZE))
  (blob-text bytes (+ at 1) (past bytes at)))

(defn objective-text ()
  (case (objective)
    (WIN-SHARES (str "Be first to " (counted (goal) "share")))
    (CAPTURE (str "Capture the " (unit-name (goal)) " marked ★"))
    (SURVIVE (str "Survive " (counted (turn-limit) "turn")))
    (else (str "Form a " (text-of SHAPE-NAMES (goal))))))

(defn threat-text (amount)
  (str (text-of BAND-NAMES (threat-band amount)) (if (zero? amount) "" (str " -" amount))))

(defn move-text (move)
  (let unit (move-unit move))
  (let target (move-target move))
  (if (is move PASS)
      "Pass"
      (do (let cell (cell-name (move-cell move)))
          (cond ((zero? target) (str (unit-name unit) " to " cell))
                ((is target GROUND) (str (unit-name unit) " fortifies " cell))
                (else (str (unit-name unit) " " cell (if (is (side-of target) (side-of unit)) " pairs " " strikes ")
                           (unit-name target)))))))

(defn logged-move (slot)
  (make-move (logged slot LAST-UNIT-AT) (logged slot LAST-TO-AT) (logged slot LAST-TARGET-AT)))

; A ply of the history, after the sign of whoever made it.
(defn ply-text (slot)
  (let dealt (logged slot LAST-DAMAGE-AT))
  (str (if (is (logged (- slot 1) TO-MOVE-AT) OPERATOR) "■ " "□ ")
       (move-text (logged-move slot))
       (cond ((zero? dealt) "")
             ((zero? (logged slot (+ UNIT-PLACE-AT (logged slot LAST-TARGET-AT)))) " ✕ TAKEN")
             (else (str " -" dealt)))))

(defn view-open? (view)
  (or (is view GRID)
      (unlocked? (case view (LOOKAHEAD TOOL:LOOKAHEAD) (RIVAL TOOL:PATTERN-HINTS) (COUNTER TOOL:COUNTER-STRATEGY) (else TOOL:THREAT-ASSESSMENT)))))

(defn locked-text (tool) (str "That needs reputation " (tuned tool-reputation tool) "."))

; The item that follows `item` in a list, going round. The first, if it is not there.
(defn after (item items)
  (or (car (cdr (member item items))) (car items)))

(deftexts FEATURE-NAMES
  "" " ♦ CONTROL POINT" " ▒ YOUR FORT" " ♦ CONTROL POINT ▒ YOUR FORT" " ░ THEIR FORT" " ♦ CONTROL POINT ░ THEIR FORT")

; The part of the panel that describes a cell and its unit. It reads the turn's outlook, to spare a key the rules.
(defn describe-cell (cell)
  (clear-panel 18 25 1)
  (heading 16 (str (cell-name cell) (text-of FEATURE-NAMES (feature cell))))
  (cond ((zero? (occupant cell)) (line "Empty"))
        ((blocked? cell) (line "Blocked"))
        (else (describe-unit (occupant cell)))))

(defn describe-unit (unit)
  (let hurt (floor (* 16 (- 1 (/ (unit-health unit) (tuned full-health))))))
  (figure (str "          " (if (is (side-of unit) OPERATOR) "■ " "□ ") (unit-name unit))
          (str (substring "████████████████░░░░░░░░░░░░░░░░" hurt (+ hurt 16)) " " (unit-health unit)))
  (figure (str "          Mobility " (known-mobility unit) (if (zero? (cut-off unit)) "" ", no supply"))
          (str "Defence +" (known-defence unit)))
  (figure (str "          Value " (tuned unit-value (unit-kind unit)))
          (str "Falls to " (counted (strikes-left unit) "strike")))
  (line "          Synergy " (if (zero? (known-synergy unit)) "none" (text-of SYNERGY-NAMES (known-synergy unit))))
  (draw-icon (unit-kind unit) t (+ PANEL 4) 18 1))
