; The game's words. They wait outside the arena.

; The names of a table's rows, from game.json: in capitals, and then if asked in lower case.
(defmacro defnames (name table . cases)
  (let names (table-column (named table "-name")))
  `(deftexts ,name ,@(map string-upcase names) ,@(if cases (map string-downcase names) nil)))

(defnames KIND-NAMES unit :and-lower-case)
; Added to a kind, its name as the voice says it.
(defconst SPOKEN KINDS)

(defnames CLASS-NAMES class)
(deftexts LEVEL-NAMES "" "NOVICE" "APPRENTICE" "SPECIALIST" "MASTER" "LEGEND")
(deftexts PERSONALITY-NAMES "AGGRESSIVE" "DEFENSIVE" "ADAPTIVE" "ASYMMETRIC")
(defnames SYNERGY-NAMES synergy)
(deftexts SHAPE-NAMES "line" "triangle" "square")
(deftexts BAND-NAMES "SAFE" "LOW" "MEDIUM" "HIGH" "CRITICAL")
(deftexts HABIT-NAMES "defensive" "aggressive" "encircling" "sacrificial")
(defbytes BAND-SHADES " ░▒▓█")

(defn unit-name (unit) (text-of KIND-NAMES (kind unit)))

; `a` is the first row's letter: capital on the screen, small for the voice.
(defn spell-cell (cell a) (str (char->string (+ a (row-of cell))) (+ (column-of cell) 1)))
(defn cell-name (cell) (spell-cell cell (char "A")))

(defn kind-at (unit) (str (unit-name unit) " " (cell-name (place unit))))
(defn counted (count noun) (str count " " noun (if (is count 1) "" "s")))
