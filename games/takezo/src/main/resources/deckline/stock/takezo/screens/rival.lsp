; The opponent analysis: its personality, what it has learnt, and where it is likely to act.

(page rival screen)

(deftexts STYLE-TEXTS
  "" "Attacks, even at a cost." "Digs in, and waits for an advantage."
  "You guard, so it plays evenly." "You attack, so it defends more." "You encircle, so it closes up."
  "You give up units, so it takes them." "Consolidating its core." "Expanding against your stragglers."
  "Severing your supply links.")

(defn unit-and-health (unit) (str (unit-name unit) " " (cell-name (place unit)) ", " (health unit)))

(defn draw-profile (replies style habit-seen)
  (let foes (units OPPONENT))
  (let strongest (car foes))
  (let weakest (car foes))
  (let odds (make-blob CELLS))
  (dolist (foe foes)
    (when (< (+ (health strongest) (defence strongest)) (+ (health foe) (defence foe))) (set strongest foe))
    (when (< (+ (health foe) (defence foe)) (+ (health weakest) (defence weakest))) (set weakest foe)))
  (figure "Personality" (text-of PERSONALITY-NAMES (personality)))
  (line (text-of STYLE-TEXTS style))
  (figure "Its last five moves" (text-of HABIT-NAMES habit-seen))
  (figure "Strongest" (unit-and-health strongest))
  (figure "Weakest" (unit-and-health weakest))
  (figure "Units out of supply" (length (unsupplied OPPONENT)))
  (heading 51 "WHERE IT IS LIKELY TO ACT")
  (dolist (reply replies)
    (let target (move-target (cdr reply)))
    (let cell (if (is (side-of target) OPERATOR) (place target) (move-cell (cdr reply))))
    (blob-set! odds cell (+ (blob-ref odds cell) (car reply))))
  (for (cell STRIDE CELLS)
    (let percent (blob-ref odds cell))
    (when (< 0 percent)
      (shade! cell (blob-ref BAND-SHADES (min 3 (ceil (/ percent 20)))))
      (when (operator-at? cell) (label! cell (char "✕")))
      (figure (str (if (operator-at? cell) "Strikes " "Acts at ") (cell-name cell)) (str percent "%")))))

(defn rival-view ()
  (if (units OPPONENT)
      (draw-profile (forecast) (style-of OPPONENT (personality)) (usual-habit OPPONENT))
      (line "There is no opponent."))
  ORDERS)
