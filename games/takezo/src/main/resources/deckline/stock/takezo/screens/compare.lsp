; Two positions compared: the two bookmarks, or the only one and the game as it stands.

(defvar *shown* 0)

(defn compared-slot (which) (if (< which *bookmarks*) (+ BOOKMARK-SLOT which) *live-ply*))

(defn logged-sum (slot at side)
  (let sum 0)
  (for (unit (+ 1 (* SIDE-UNITS side)) (+ (+ SIDE-UNITS 1) (* SIDE-UNITS side)))
    (add! sum (logged slot (+ at unit))))
  sum)

(defn compare-row (label first second)
  (draw-right (+ PANEL 33) *row* (str first))
  (figure label second))

(defn unit-in (slot unit)
  (let cell (logged slot (+ UNIT-PLACE-AT unit)))
  (if (zero? cell) "fallen" (str (cell-name cell) " " (logged slot (+ UNIT-HEALTH-AT unit)))))

(defn draw-differences (a b)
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
    (when (differs? unit a b)
      (compare-row (str (if (is (side-of unit) OPERATOR) "■ " "□ ") (unit-name unit))
                   (unit-in a unit) (unit-in b unit)))))

(defn differs? (unit a b)
  (or (/= (logged a (+ UNIT-PLACE-AT unit)) (logged b (+ UNIT-PLACE-AT unit)))
      (/= (logged a (+ UNIT-HEALTH-AT unit)) (logged b (+ UNIT-HEALTH-AT unit)))))

(defn draw-compared ()
  (let shown (compared-slot *shown*))
  (let hidden (compared-slot (- 1 *shown*)))
  (recall shown)
  (headline (if (zero? *shown*) "POSITION A" "POSITION B"))
  (draw-board 0)
  (for (unit 1 UNIT-SLOTS)
    (when (differs? unit shown hidden)
      (label! (logged hidden (+ UNIT-PLACE-AT unit)) "○")
      (label! (place unit) "≠")))
  (recall *live-ply*)
  nil)

(defn compare-screen (key)
  (case key
    (KEY-BACK (show GRID))
    ((KEY-EQ KEY-CDR) (set *shown* (- 1 *shown*)) (draw-compared))
    (else (unless key
            (fresh-screen "COMPARE")
            (key-hints "EQ show the other   BACK board")
            (draw-differences (compared-slot 0) (compared-slot 1))
            (draw-compared)))))
