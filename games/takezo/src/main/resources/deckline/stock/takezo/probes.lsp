; The read-only forms that the cart's nEmacs grammar declares. A coordinate is a string or a symbol, such as "C3".

(export board board-size stone group-of liberties-of move-history last-move adversary-level campaign-phase)

(defn board () (probe-board))
(defn board-size () (size))
(defn stone (coordinate) (probe-stone coordinate))
(defn group-of (coordinate) (probe-group coordinate))
(defn liberties-of (group) (probe-liberties group))
(defn move-history () (probe-history))
(defn last-move () (car (reverse (probe-history))))
(defn adversary-level () (threat))
(defn campaign-phase () (probe-phase))

(page probes tool)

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

(defn probe-stone (coordinate) (owner-keyword (probe-unit coordinate)))

; (coordinate owner kind health) for each unit.
(defn probe-board ()
  (let found nil)
  (for (unit 1 UNIT-SLOTS)
    (when (< 0 (place unit))
      (push! (list (cell-name (place unit)) (owner-keyword unit) (unit-name unit) (health unit)) found)))
  (reverse found))

(defn probe-group (coordinate)
  (let unit (probe-unit coordinate))
  (let found nil)
  (dolist (friend (and (< 0 unit) (group-around unit))) (push! (cell-name (place friend)) found))
  (reverse found))

(defn probe-liberties (coordinates)
  (let group nil)
  (let found nil)
  (dolist (coordinate coordinates)
    (when (< 0 (probe-unit coordinate)) (push! (probe-unit coordinate) group)))
  (dolist (cell (liberties group)) (push! (cell-name cell) found))
  found)

; The arena has room for only so many lines.
(defconst PROBED-PLIES 40)

; The latest moves, oldest first.
(defn probe-history ()
  (let found nil)
  (for (slot (max (+ *first-ply* 1) (- *live-ply* PROBED-PLIES -1)) (+ *live-ply* 1))
    (push! (move-text (logged-move slot)) found))
  (reverse found))

(defn probe-phase ()
  (keyword (cond ((< *screen* START) "contracts")
                 ((< PLAYING (outcome)) "reflection")
                 ((zero? (ply)) "planning")
                 (else "execution"))))

; The studio's review of a game gives the debrief's reason for its ending.
(expose ending)
