; The game's words and pictures. They wait outside the arena.

(deftexts KIND-NAMES
  "FINANCE" "IP" "COMMS" "EXECUTIVE" "MILITARY" "ACQUISITION" "LEGAL" "ENGINEERING" "SECURITY"
  "finance" "ip" "comms" "executive" "military" "acquisition" "legal" "engineering" "security")
(defconst SPOKEN 9)

(deftexts CLASS-NAMES
  "PATTERN RECOGNITION" "TACTICAL ANALYSIS" "STRATEGIC PLANNING" "ADVERSARIAL WARGAME" "MASTERY CHALLENGE")
(deftexts LEVEL-NAMES "" "NOVICE" "APPRENTICE" "SPECIALIST" "MASTER" "LEGEND")
(deftexts PERSONALITY-NAMES "AGGRESSIVE" "DEFENSIVE" "ADAPTIVE" "ASYMMETRIC")
(deftexts SYNERGY-NAMES "none" "PROTECTED ASSETS" "COMMAND & CONTROL" "FAST ITERATION" "CAPITAL FLOW")
(deftexts SHAPE-NAMES "line" "triangle" "square")
(deftexts BAND-NAMES "SAFE" "LOW" "MEDIUM" "HIGH" "CRITICAL")
(deftexts HABIT-NAMES "defensive" "aggressive" "encircling" "sacrificial")
(defbytes BAND-SHADES 0 "░▒▓█")

; Each kind's three letters and then its picture, row by row: 3 x 3 cells for the larger boards, then 7 x 5.
(defmacro deficons (name . pictures)
  (let tags '("FIN" "IP " "COM" "EXE" "MIL" "ACQ" "LEG" "ENG" "SEC"))
  (let n -1)
  `(deftexts ,name ,@(map (fn (rows) (set n (+ n 1)) (apply string-append (cons (nth tags (mod n 9)) rows))) pictures)))

(deficons ICONS
  ("  █" " ██" "▀▀▀") ("\\│/" "─●─" "/│\\") ("(●)" " ║ " "▀▀▀")
  ("▲▲▲" "███" "▀▀▀") (" ▲ " "▄█▄" " ▀ ") ("█▀▀" "█ ●" "▀▀▀")
  ("┌┬┐" "▼│▼" "▀▀▀") ("▄▀▄" "█ █" " ▀ ") ("█▄█" "███" " ▀ ")
  ("      █"
   "    ▄ █"
   "  ▄ █ █"
   "▄ █ █ █"
   "█ █ █ █")
  (" ▄███▄ "
   "██▀█▀██"
   "▀██▄██▀"
   "  ███  "
   "  ═══  ")
  ("▄▀ ▄ ▀▄"
   "█ ▐█▌ █"
   "▀▄ █ ▄▀"
   "   █   "
   " ▄███▄ ")
  ("●  ●  ●"
   "█▄ █ ▄█"
   "███████"
   "███████"
   "▄▄▄▄▄▄▄")
  ("  ▄█▄  "
   "▄█▀ ▀█▄"
   "▀ ▄█▄ ▀"
   "▄█▀ ▀█▄"
   "▀     ▀")
  (" ▄████▄"
   "███▀▀  "
   "██   ● "
   "███▄▄  "
   " ▀████▀")
  ("▄▄▄█▄▄▄"
   "│  █  │"
   "▼  █  ▼"
   "   █   "
   " ▄███▄ ")
  ("▄ ▄█▄ ▄"
   " ██▀██ "
   "██   ██"
   " ██▄██ "
   "▀ ▀█▀ ▀")
  ("█▄▄█▄▄█"
   "███████"
   "███ ███"
   "▀██▄██▀"
   "  ▀█▀  "))
(defconst LARGE 9)

(page panel base)

(defn unit-name (unit) (text-of KIND-NAMES (kind unit)))

; `a` is the first row's letter: capital on the screen, small for the voice.
(defn spell-cell (cell a) (str (char->string (+ a (row-of cell))) (+ (column-of cell) 1)))
(defn cell-name (cell) (spell-cell cell (char "A")))
