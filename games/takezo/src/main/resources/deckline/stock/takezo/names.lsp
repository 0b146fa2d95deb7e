; The names that the screens share.

(include "lib/draw.lsp")

(deftable-words kind-name unit name 12 :capitals name)
(deftable-words kind-tag unit tag 3 :capitals name)
(deftable-words kind-spoken unit spoken 12 :small name)
(deftable-words class-name class name 28 :capitals name)
(deftable-words synergy-name synergy name 28 :capitals name)

(defwords level-name level 14
  nil "" novice "NOVICE" apprentice "APPRENTICE" specialist "SPECIALIST" master "MASTER" legend "LEGEND")
(defwords personality-name personality 14
  aggressive "AGGRESSIVE" defensive "DEFENSIVE" adaptive "ADAPTIVE" asymmetric "ASYMMETRIC")
(defwords shape-name shape (large 36) line "line" triangle "triangle" square "square")
(defwords band-name band 10 safe "SAFE" low "LOW" medium "MEDIUM" high "HIGH" critical "CRITICAL")
(defwords habit-name habit 14
  defensive "defensive" aggressive "aggressive" encircling "encircling" sacrificial "sacrificial")
(defbytes BAND-SHADES " ░▒▓█")

(defn unit-name (unit) (kind-name (kind unit)))

; `a` is the first row's letter: capital on the screen, small for the voice.
(defn spell-cell (cell a) (str (char->string (+ a (row-of cell))) (+ (column-of cell) 1)))
(defn cell-name (cell) (spell-cell cell (char "A")))

(defn kind-at (unit) (str (unit-name unit) " " (cell-name (place unit))))
