; The threat view: how hard the opponent could strike each cell next turn.

(page threats screen)

; Calls (report cell amount) for each cell where the operator has or could have a unit. On an empty cell the threat is
; to `probe`, one of their units.
(defn survey-threats (probe report)
  (dotimes (row (size))
    (dotimes (column (size))
      (let cell (cell-at row column))
      (unless (or (blocked? cell) (is (side-of (occupant cell)) OPPONENT))
        (report cell (threat-at (if (zero? (occupant cell)) probe (occupant cell)) cell))))))

(defn threats-view ()
  (let probe (if (zero? *selected*) (car (units OPERATOR)) *selected*))
  (survey-threats probe (fn (cell amount)
                          (shade! cell (blob-ref BAND-SHADES (min 3 (threat-band amount))))
                          (when (< (if (zero? (occupant cell)) 3 0) (threat-band amount)) (label! cell (char "!")))))
  (line "░ low  ▒ medium  ▓ high  ▓! critical")
  (line "Empty cells show the threat to " (unit-name probe) ".")
  (heading 42 "THREAT ASSESSMENT")
  (dolist (unit (units OPERATOR))
    (let amount (threat-at unit (place unit)))
    (when (< 0 amount) (draw-text (+ PANEL 18) *row* (str (length (attackers unit)) " in reach")))
    (figure (str (cell-name (place unit)) " " (unit-name unit))
            (if (< amount (health unit)) (threat-text amount) "CAN FALL")))
  ORDERS)
