; The threat view: how hard the opponent could strike each cell next turn.

(defn threats-view ()
  (let probe (if (zero? *selected*) (car (units OPERATOR)) *selected*))
  (map-strikers probe (* 2 (size)))
  (each-cell cell
    (let amount (if (zero? (occupant cell)) (mapped-threat probe cell) 0))
    (when (< 0 amount) (gauge! cell (str "-" (min 99 amount)) (threat-band amount))))
  (paragraph (words threats.numbers (lines 2 PANEL-WIDTH)
                    "A number is the hardest strike that your {unit:12} could take there next turn." (unit-name probe)))
  (line (sentence threats.legend "░ low   ▒ medium   ▓ high   █ critical"))
  (heading 44 (title threats.title "THREAT ASSESSMENT"))
  (dolist (unit (units OPERATOR))
    (let foes (and (near-a-foe? unit) (attackers unit)))
    (let amount 0)
    (dolist (foe foes) (set amount (max amount (damage foe unit))))
    (when foes
      (label! (place unit) "!")
      (draw-text (+ PANEL 18) *row* (words threats.foes 14 "{enemies} in reach" (length foes))))
    (figure (str (cell-name (place unit)) " " (unit-name unit))
            (if (< amount (health unit)) (threat-text amount) (words threats.fatal 15 "CAN FALL"))))
  ORDERS)

(defn near-a-foe? (unit)
  (let found nil)
  (dolist (foe (units OPPONENT))
    (when (<= (gap (place unit) (place foe)) (+ (known-mobility foe) 1)) (set found t)))
  found)
