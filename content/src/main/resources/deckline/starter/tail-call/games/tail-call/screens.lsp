;;; The two screens: the list of levels, and a level in play.

(include "lib/draw.lsp")
(include "lib/lettering.lsp")
(include "lib/prose.lsp")

;;; A level

;; A tile is a square of 6 by 6 cells. The grid is centred in the room that the largest would take.
(defconst TILE 6)
(defconst PANEL 98)

(defn column-of (cell) (+ 4 (* TILE (cell-x cell)) (* 3 (- GRID-WIDTH (level-width)))))
(defn row-of (cell) (+ 10 (* TILE (cell-y cell)) (* 3 (- GRID-HEIGHT (level-height)))))

(defwords letter-of atom 1 nil "" first "A" second "B" third "C")

(defn draw-lines (col row lines)
  (dolist (line lines)
    (draw-text col row line)
    (inc! row)))

(defn draw-atom (col row atom)
  (draw-letters (+ col 1) (+ (row->half row) 2) 1 t (letter-of atom)))

(defn draw-gate (col row atom)
  (draw-block col row TILE TILE t)
  (draw-letters (+ col 1) (+ (row->half row) 2) 1 nil (letter-of atom)))

(defn draw-tile (cell)
  (let col (column-of cell))
  (let row (row-of cell))
  (let kind (tile cell))
  (cond ((= cell (probe)) (draw-lines col row '("      " "  ██  " " █▀▀█ " " █▄▄█ " "  ██  ")))
        ((= kind TILE:FLOOR) (draw-text (+ col 2) (+ row 2) "."))
        ((= kind TILE:WALL) (dotimes (i TILE) (draw-text col (+ row i) "░░░░░░")))
        ((= kind TILE:EXIT)
         (draw-lines col row '("╔════╗" "║    ║" "║    ║" "║    ║" "║ () ║" "╚════╝"))
         (draw-text (+ col 1) (+ row 2) (words tile.exit 4 "EXIT")))
        ((= kind TILE:REVERSE)
         (draw-lines col row '("┌───▶ " "│     " "" "     │" " ◀───┘"))
         (draw-centred (+ col 3) (+ row 2) (words tile.reverse 6 "REV")))
        ((atom-on kind) (draw-atom col row (atom-on kind)))
        (else (draw-gate col row (atom-for kind)))))

(defn redraw-tile (cell)
  (draw-erase (column-of cell) (row-of cell) TILE TILE)
  (draw-tile cell))

;; The list hangs down the panel from its head, a cons cell for each atom.
(defn draw-list ()
  (let atoms (carried))
  (dotimes (place (+ (tuned list-length) 1))
    (let row (+ 20 (* place 6)))
    (draw-erase (+ PANEL 2) row 22 6)
    (cond ((< 0 atoms)
           (draw-lines (+ PANEL 4) row '("┌─────┬──┐" "│     │  │" "│     │● │" "│     ││ │" "└─────┴┼─┘" "       ▼"))
           (draw-letters (+ PANEL 6) (+ (row->half row) 2) 1 t (letter-of (head-of atoms)))
           (if (zero? place) (draw-text (+ PANEL 15) (+ row 2) (words list.head 9 "← HEAD"))))
          ((= place (atoms-in (carried))) (draw-text (+ PANEL 10) (+ row 1) (words list.end 14 "NIL"))))
    (set atoms (tail-of atoms))))

(defn draw-moves (moves)
  (draw-text (+ PANEL 14) 12 (str moves "   ")))

(defn draw-note (text)
  (draw-erase 0 66 SCREEN-COLUMNS 1)
  (draw-centred 64 66 text))

(defn draw-level (number moves)
  (clear-screen)
  (draw-big 4 3 1 (fitted level.name (large 96) (level-field name)))
  (draw-right 123 4 (words level.number 22 "LEVEL {level:3} OF {levels:3}" (+ number 1) (level-count)))
  (draw-rule 4 8 120)
  (dotimes (y (level-height))
    (dotimes (x (level-width))
      (draw-tile (+ x (* y GRID-WIDTH)))))
  (draw-panel PANEL 10 26 6 (words level.panel 20 "RUN"))
  (draw-text (+ PANEL 2) 12 (words level.moves 11 "MOVES"))
  (draw-text (+ PANEL 2) 14 (words level.par 11 "PAR"))
  (draw-text (+ PANEL 14) 14 (str (level-field par)))
  (draw-text (+ PANEL 2) 18 (words list.title 28 "THE LIST, UP TO {atoms:1}" (tuned list-length)))
  (draw-moves moves)
  (draw-list)
  (draw-centred 64 69 (fitted level.briefing 128 (level-field briefing)))
  (draw-centred 64 72 (words level.keys 128 "2 4 6 8 move    NIL take back    QUOTE start again    BACK levels")))

(defn draw-win (moves pay)
  (draw-box 34 26 60 18 DOUBLE-FRAME)
  (draw-big-centred 64 29 1 (words win.title (large 56) "RETURNED"))
  (draw-centred 64 36 (words win.summary 56 "{moves:4} moves, for a par of {par:3}. {credits:5} credits."
                             moves (level-field par) pay))
  (draw-centred 64 40 (words win.keys 56 "EVAL goes on")))

;;; The list of levels

(defconst SHOWN 8)

(defn draw-choice (number chosen)
  (let row (+ 34 (* 4 (mod number SHOWN))))
  (draw-text 8 row (if (= number chosen) "▶" " "))
  (draw-text 11 row (str (+ number 1) "  " (fitted level.name 36 (board-title number))))
  (draw-right 76 row (cond ((mission-perfect? number) (words board.perfect 14 "★ AT PAR"))
                           ((mission-won? number) (words board.won 14 "RETURNED"))
                           ((mission-open? number) "")
                           (else (padlock)))))

;; Beside the list: the chosen level's advice, or what would open it.
(defn draw-needs (number)
  (draw-box 82 31 42 36 SINGLE-FRAME)
  (if (mission-open? number)
      (draw-wrapped 84 34 38 (level-field briefing number))
      (draw-lock 84 34 number)))

(defn draw-board (chosen)
  (clear-screen)
  (draw-title 4 4 120 82)
  (draw-centred 64 22 (words board.rule-atoms 120 "Every atom that you touch goes onto the head of your list."))
  (draw-centred 64 24 (words board.rule-gates 120 "A gate takes only the head. The exit takes only NIL."))
  (draw-panel 4 31 76 36 (words board.levels 60 "LEVELS"))
  (let first (* SHOWN (div chosen SHOWN)))
  (for (number first (min (level-count) (+ first SHOWN)))
    (draw-choice number chosen))
  (draw-needs chosen)
  (draw-centred 64 72 (if (has-campaign?)
                          (words board.story-keys 120 "2 8 choose    EVAL play    QUOTE story")
                          (words board.keys 120 "2 8 choose    EVAL play"))))
