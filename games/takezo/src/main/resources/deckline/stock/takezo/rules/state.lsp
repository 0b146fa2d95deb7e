; The state of a game of Takezo.

(defmacro push! (item stack) `(set ,stack (cons ,item ,stack)))

(defenum OPERATOR OPPONENT NEITHER)

; The kinds of unit are game.json's, as KIND-FINANCE and so on. The prefix lets a project call a new one anything.
(defmacro defkinds ()
  `(defenum ,@(map (fn (key) (named "KIND-" (string-upcase key))) (table-column 'unit-key)) KINDS))
(defkinds)
(defconst EXECUTIVE KIND-EXECUTIVE)

(defrows class CLASSES)
(defenum WIN-SHARES CAPTURE SURVIVE FORM-PATTERN)
(defenum AGGRESSIVE DEFENSIVE ADAPTIVE ASYMMETRIC BALANCED)
(defenum PLAYING WON LOST DRAWN)
(defenum GUARDING ATTACKING ENCIRCLING SACRIFICING HABIT-KINDS)

; A cell is STRIDE x (row + 1) + column. With 21 to a row every cell fits a byte, has a wall or a cell on each side,
; and the difference of two cells tells how far apart they are. Cell 0 is nowhere.
(defconst STRIDE 21)
(defconst CELLS 264)
(defconst DIRECTIONS '(-21 1 21 -1))

; (each-neighbour (next cell) …) writes its body out four times, for the loops that a search spends its time in.
(defmacro each-neighbour (binding . body)
  `(do (let ,(car binding) nil)
       ,@(map (fn (step) `(do (set ,(car binding) (+ ,(nth binding 1) ,step)) ,@body)) '(-21 1 21 -1))))

; The studio defines SIDE-UNITS, MOST-POINTS and MOST-FORTS, which are what it lets a scenario hold.
; The operator's units are 1 to 11 and the opponent's 12 to 22. Unit 0 is nobody.
(defconst UNIT-SLOTS 23)
(defconst WALL 23)
(defconst VISITED 24)

; What a cell of the board holds if no unit may enter it.
(defconst BLOCKED 26)

(defconst HABITS 5)

; The `point-lead` of a point that neither side holds.
(defconst EVEN-STANDING 128)

; The opponent's luck is counted modulo this prime, so that the seed fits a word.
(defconst DICE-FACES 65521)

; `occupant` follows from the mission and the units' places.
; From `contract-class` to `partner` is a mission as the studio packs it.
; `goal` is the objective's share count (0 for the usual one), unit, or shape.
; `habit` is each side's last five kinds of move, newest first.
; `point-lead` is the operator's lead in influence on each control point, which `apply-move` keeps up to date.
; `tally` counts the operator's moves of each kind, and `reputed` is 1 more than the kind that earlier games showed.
; `must-act` is the second unit of a pair that acts together, while its side's turn waits for it.
; `fired` has a bit for each trigger that has changed the game.
(deffields *state* STATE-SIZE
  (occupant CELLS)
  (contract-class :enum CLASSES) size turn-limit (objective :enum WIN-SHARES) goal
  (personality :enum AGGRESSIVE) threat (payout :word)
  (control-point MOST-POINTS) (fort 12)
  (unit-kind UNIT-SLOTS :enum KINDS) (unit-place UNIT-SLOTS) (unit-health UNIT-SLOTS) (partner UNIT-SLOTS)
  (mission :word) (seed :word) (ply :word) turn (to-move :enum OPERATOR) must-act (outcome :enum PLAYING)
  (shares 2) (fallen 2) (point-lead MOST-POINTS) (tally HABIT-KINDS) reputed
  (habit 10 :enum GUARDING) last-unit last-from last-to last-target last-damage last-threat fired)

(defconst SETUP-SIZE (- MISSION-AT CELLS))
(defconst SAVED-SIZE (- STATE-SIZE CELLS))

; A call takes two arena objects where a field takes seven, and these three are read everywhere.
(defn kind (unit) (unit-kind unit))
(defn place (unit) (unit-place unit))
(defn health (unit) (unit-health unit))

; The side of each number that a cell or a target can hold: nobody, the units, then WALL, VISITED, GROUND and
; BLOCKED.
(defbytes SIDES 2 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2)
(definline side-of (unit) (blob-ref SIDES unit))
(definline other (side) (- 1 side))

(definline blocked? (cell) (is (occupant cell) BLOCKED))

; The unit on a cell, or 0.
(defn unit-at (cell) (if (< (occupant cell) WALL) (occupant cell) 0))

; The distance for each difference of two cells.
(defmacro defgaps (name)
  (let stride (constant 'STRIDE))
  `(defbytes ,name ,@(map (fn (d) (let rows (round (/ d stride))) (+ rows (abs (- d (* stride rows)))))
                          (range 0 256))))
(defgaps GAPS)

; Manhattan distance. The search's innermost loops cannot afford the call.
(definline inline-gap (a b) (blob-ref GAPS (abs (- a b))))
(defn gap (a b) (inline-gap a b))

(defn cell-at (row column) (+ (* STRIDE row) column STRIDE))
(defn row-of (cell) (- (div cell STRIDE) 1))
(defn column-of (cell) (mod cell STRIDE))

; The units of a side that are still on the board, in order.
(defn units (side)
  (let found nil)
  (let first (* SIDE-UNITS side))
  (let unit (+ first SIDE-UNITS))
  (while (< first unit)
    (when (< 0 (unit-place unit)) (push! unit found))
    (dec! unit))
  found)

; The cells in a field of `n` bytes, which fills from its start.
(defn listed-cells (at n)
  (let found nil)
  (add! n at)
  (while (and (< at n) (< 0 (blob-ref *state* at)))
    (push! (blob-ref *state* at) found)
    (inc! at))
  found)

(defn control-points () (listed-cells CONTROL-POINT-AT MOST-POINTS))
(defn forts (side) (listed-cells (+ FORT-AT (* MOST-FORTS side)) MOST-FORTS))
