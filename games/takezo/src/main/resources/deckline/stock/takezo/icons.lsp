; The units' pictures. They wait outside the arena.

; Each kind's three letters and then its picture, row by row: 3 x 3 cells for the larger boards, then 7 x 5.
(defmacro deficons (name . pictures)
  (let tags '("FIN" "IP " "COM" "EXE" "MIL" "ACQ" "LEG" "ENG" "SEC"))
  (let n -1)
  `(deftexts ,name ,@(map (fn (rows) (set n (+ n 1)) (apply string-append (cons (nth tags (mod n (length tags))) rows))) pictures)))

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

; Added to a kind, its large picture.
(defconst LARGE KINDS)
