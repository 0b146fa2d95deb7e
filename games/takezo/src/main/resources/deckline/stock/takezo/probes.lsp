; The read-only forms that the cart's nEmacs grammar declares. A coordinate is a string or a symbol, such as "C3".

(export board board-size stone group-of liberties-of move-history last-move adversary-level campaign-phase)

(defn board-size () (size))
(defn last-move () (car (reverse (move-history))))
(defn adversary-level () (threat))

(defn probe-unit (coordinate)
  (let found 0)
  (for (unit 1 UNIT-SLOTS)
    (let cell (place unit))
    (when (and (< 0 cell) (member (str coordinate) (list (cell-name cell) (spell-cell cell (char "a")))))
      (set found unit)))
  found)

(defn keyword (name) (string->symbol (str ":" name)))

(defn owner-keyword (unit)
  (and (< 0 unit) (keyword (if (is (side-of unit) OPERATOR) "self" "adversary"))))

(defn stone (coordinate) (owner-keyword (probe-unit coordinate)))

; (coordinate owner kind health) for each unit.
(defn board ()
  (let found nil)
  (for (unit 1 UNIT-SLOTS)
    (when (< 0 (place unit))
      (push! (list (cell-name (place unit)) (owner-keyword unit) (unit-name unit) (health unit)) found)))
  (reverse found))

(defn group-of (coordinate)
  (let unit (probe-unit coordinate))
  (let found nil)
  (dolist (friend (and (< 0 unit) (group-around unit))) (push! (cell-name (place friend)) found))
  (reverse found))

(defn liberties-of (coordinates)
  (let group nil)
  (let found nil)
  (dolist (coordinate coordinates)
    (when (< 0 (probe-unit coordinate)) (push! (probe-unit coordinate) group)))
  (dolist (cell (liberties group)) (push! (cell-name cell) found))
  found)

; The arena has room for only so many lines.
(defconst PROBED-PLIES 40)

; The latest moves, oldest first.
(defn move-history ()
  (let found nil)
  (for (slot (max (+ *first-ply* 1) (- *live-ply* PROBED-PLIES -1)) (+ *live-ply* 1))
    (push! (move-text (logged-move slot)) found))
  (reverse found))

(defn campaign-phase ()
  (keyword (cond ((not *in-game*) "contracts")
                 ((< PLAYING (outcome)) "reflection")
                 ((zero? (ply)) "planning")
                 (else "execution"))))

; The studio's review of a game gives the debrief's reason for its ending.
(expose ending)
