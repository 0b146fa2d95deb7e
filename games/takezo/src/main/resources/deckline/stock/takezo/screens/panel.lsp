; Writing in the panel beside the board. A pen moves down two rows a line, because the font has no leading.

(page panel base)

(defconst PANEL 79)
(defconst PANEL-WIDTH 48)
(defconst VIEW-ROW 37)

(defvar *row* 0)

(defn line parts
  (draw-text PANEL *row* (apply string-append parts))
  (add! *row* 2))

; A label, and its value at the right edge.
(defn figure (label value)
  (draw-right (+ PANEL PANEL-WIDTH -1) *row* (str value))
  (line label))

(defn heading (row title)
  (set *row* row)
  (draw-rule PANEL row PANEL-WIDTH)
  (line "── " title " "))

(defn paragraph (text)
  (set *row* (draw-wrapped PANEL *row* PANEL-WIDTH text)))

(defn headline (text) (draw-big PANEL 2 1 text))

(defn key-hints (hints) (draw-text 2 72 hints))

(defn mission-name (bytes) (blob-text bytes (+ SETUP-SIZE 1) (+ SETUP-SIZE 1 (blob-ref bytes SETUP-SIZE))))

(defn threat-text (amount)
  (str (text-of BAND-NAMES (threat-band amount)) (if (zero? amount) "" (str " -" amount))))

(defn move-text (move)
  (let unit (move-unit move))
  (let target (move-target move))
  (let cell (cell-name (move-cell move)))
  (if (is move PASS)
      "Pass"
      (str (unit-name unit)
           (cond ((zero? target) (str " to " cell))
                 ((is target GROUND) (str " fortifies " cell))
                 (else (str " " cell (if (is (side-of target) (side-of unit)) " pairs " " strikes ")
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
      (unlocked? (case view (LOOKAHEAD TOOL-LOOKAHEAD) (RIVAL TOOL-HINTS) (COUNTER TOOL-COUNTER) (else TOOL-THREATS)))))

(defn locked-text (tool) (str "That needs reputation " (tuned tool-reputation tool) "."))

; The item that follows `item` in a list, going round. The first, if it is not there.
(defn after (item items)
  (or (car (cdr (member item items))) (car items)))

(page terms tool)

(defn briefing ()
  (let bytes (vector-ref *missions* (mission)))
  (let at (past bytes SETUP-SIZE))
  (blob-text bytes (+ at 1) (past bytes at)))

(defn objective-text ()
  (case (objective)
    (WIN-SHARES (str "Be first to " (goal) " shares"))
    (CAPTURE (str "Capture the " (unit-name (goal)) " marked ★"))
    (SURVIVE (str "Survive " (turn-limit) " turns"))
    (else (str "Form a " (text-of SHAPE-NAMES (goal))))))
