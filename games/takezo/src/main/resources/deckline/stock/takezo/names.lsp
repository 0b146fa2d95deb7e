; The game's words. They wait outside the arena.

(deftexts KIND-NAMES
  "FINANCE" "IP" "COMMS" "EXECUTIVE" "MILITARY" "ACQUISITION" "LEGAL" "ENGINEERING" "SECURITY"
  "finance" "ip" "comms" "executive" "military" "acquisition" "legal" "engineering" "security")
; Added to a kind, its name as the voice says it.
(defconst SPOKEN KINDS)

(deftexts CLASS-NAMES
  "PATTERN RECOGNITION" "TACTICAL ANALYSIS" "STRATEGIC PLANNING" "ADVERSARIAL WARGAME" "MASTERY CHALLENGE"
  "TACTICAL PUZZLE")
(deftexts LEVEL-NAMES "" "NOVICE" "APPRENTICE" "SPECIALIST" "MASTER" "LEGEND")
(deftexts PERSONALITY-NAMES "AGGRESSIVE" "DEFENSIVE" "ADAPTIVE" "ASYMMETRIC")
(deftexts SYNERGY-NAMES "none" "PROTECTED ASSETS" "COMMAND & CONTROL" "FAST ITERATION" "CAPITAL FLOW")
(deftexts SHAPE-NAMES "line" "triangle" "square")
(deftexts BAND-NAMES "SAFE" "LOW" "MEDIUM" "HIGH" "CRITICAL")
(deftexts HABIT-NAMES "defensive" "aggressive" "encircling" "sacrificial")
(defbytes BAND-SHADES 0 "░▒▓█")

(page panel base)

(defn unit-name (unit) (text-of KIND-NAMES (kind unit)))

; `a` is the first row's letter: capital on the screen, small for the voice.
(defn spell-cell (cell a) (str (char->string (+ a (row-of cell))) (+ (column-of cell) 1)))
(defn cell-name (cell) (spell-cell cell (char "A")))
