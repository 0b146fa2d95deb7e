; Two positions compared: the two bookmarks, or the only one and the game as it stands.

(page compare screen)

(defvar *shown* 0)

(defn compared-slot (which) (if (< which *bookmarks*) (+ BOOKMARK-SLOT which) *live-ply*))

(defn logged-sum (slot at side)
  (let sum 0)
  (for (unit (+ 1 (* SIDE-UNITS side)) (+ 12 (* SIDE-UNITS side))) (add! sum (logged slot (+ at unit))))
  sum)

(defn compare-row (label first second)
  (draw-right (+ PANEL 33) *row* (str first))
  (figure label second))

(defn unit-in (slot unit)
  (let cell (logged slot (+ UNIT-PLACE-AT unit)))
  (if (zero? cell) "fallen" (str (cell-name cell) " " (logged slot (+ UNIT-HEALTH-AT unit)))))

(defn draw-comparison ()
  (let a (compared-slot 0))
  (let b (compared-slot 1))
  (let hidden (compared-slot (- 1 *shown*)))
  (recall (compared-slot *shown*))
  (fresh-screen "COMPARE")
  (headline (if (zero? *shown*) "POSITION A" "POSITION B"))
  (set *row* 8)
  (compare-row "" "A" (if (is b *live-ply*) "B, NOW" "B"))
  (compare-row "Turn" (logged a TURN-AT) (logged b TURN-AT))
  (dotimes (side 2)
    (let who (if (is side OPERATOR) "■ " "□ "))
    (compare-row (str who "Shares") (logged a (+ SHARES-AT side)) (logged b (+ SHARES-AT side)))
    (compare-row (str who "Health") (logged-sum a UNIT-HEALTH-AT side) (logged-sum b UNIT-HEALTH-AT side)))
  (heading 21 "DIFFERENCES")
  (line "≠ differs. ○ is where it stands in the other.")
  (for (unit 1 UNIT-SLOTS)
    (unless (and (is (logged hidden (+ UNIT-PLACE-AT unit)) (place unit))
                 (is (logged hidden (+ UNIT-HEALTH-AT unit)) (health unit)))
      (label! (logged hidden (+ UNIT-PLACE-AT unit)) (char "○"))
      (label! (place unit) (char "≠"))
      (compare-row (str (if (is (side-of unit) OPERATOR) "■ " "□ ") (unit-name unit))
                   (unit-in a unit) (unit-in b unit))))
  (draw-board 0)
  (key-hints "EQ show the other   BACK board")
  (recall *live-ply*)
  nil)

(defn compare-screen (key)
  (case key
    (KEY-BACK (show GRID))
    ((KEY-EQ KEY-CDR) (set *shown* (- 1 *shown*)) COMPARE)
    (else (unless key (draw-comparison)))))
