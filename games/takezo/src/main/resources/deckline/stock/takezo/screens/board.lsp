; Drawing the board. The operator's units are solid tiles and the opponent's are outlines. `draw-board` redraws only
; what differs from the last time, so a screen may call it after every key.

; Columns and rows from one grid line to the next, by board size.
(defbytes PITCHES 0 0 0 0 0 14 13 10 9 8 7 6 6)

; Where each cell's middle is on the screen, for a board of `laid-size`.
(deffields *layout* LAYOUT-SIZE laid-size wide tall (middle-x CELLS) (middle-y CELLS))

; What is on the screen. `feature` is a cell's FEATURE bits.
(deffields *drawn* DRAWN-SIZE
  drawn-cursor drawn-selected drawn-via (drawn-place UNIT-SLOTS) (drawn-health UNIT-SLOTS) (drawn-fort (* 2 MOST-FORTS))
  (feature CELLS))
(defconst POINT-FEATURE 1)
(defconst OUR-FORT-FEATURE 2)
(defconst THEIR-FORT-FEATURE 4)

; The characters of the grid lines and of the cells' middles, which the cursor and the moves' dots cover for a while.
(defvar *beneath* nil)

(defn put-beneath (x y code)
  (blob-set! *beneath* (+ x (* PANEL y)) code)
  (cell-set x y code 1 0))

; With nil for `code`, shows what is beneath again.
(defn cover (x y code)
  (cell-set x y (or code (blob-ref *beneath* (+ x (* PANEL y)))) 1 0))

; The cells that a view has marked.
(defvar *marked* nil)

; Expands its body for each cell of the board.
(defmacro each-cell (cell . body)
  `(for (%start STRIDE (* STRIDE (+ (size) 1)) STRIDE)
     (for (,cell %start (+ %start (size))) ,@body)))

(defn lay-out ()
  (laid-size! (size))
  (wide! (blob-ref PITCHES (size)))
  (tall! (blob-ref PITCHES (+ (size) 1)))
  (let left (+ 39 (/ (* (wide) (- 1 (size))) 2)))
  (let top (+ (floor (- 37 (/ (* (tall) (size)) 2))) (div (tall) 2)))
  (each-cell cell
    (middle-x! cell (+ left (* (wide) (column-of cell))))
    (middle-y! cell (+ top (* (tall) (row-of cell))))))

; The grid lines to the left of a cell and above it.
(defn left-of (cell) (- (middle-x cell) (/ (wide) 2)))
(defn top-of (cell) (- (middle-y cell) (div (tall) 2)))

;;; The grid lines

; Eight characters a frame, in reading order round the cell.
(defbytes POINT-FRAME "♦-♦||♦-♦")
(defbytes OUR-FORT-FRAME "▒▒▒▒▒▒▒▒")
(defbytes THEIR-FORT-FRAME "░░░░░░░░")
(defbytes CURSOR-FRAME "╔═╗║║╚═╝")
(defbytes NO-FRAME "        ")
(defbytes BORDER-FRAME "┌─┐││└─┘")

; Expands (put x y code) for each character round a rectangle. `frame` may be nil, and then so is each code.
(defmacro trace-frame (put left top width height)
  `(do (let left ,left)
       (let top ,top)
       (let right (+ left ,width))
       (let bottom (+ top ,height))
       (for (x (+ left 1) right)
         (,put x top (and frame (blob-ref frame 1)))
         (,put x bottom (and frame (blob-ref frame 6))))
       (for (y (+ top 1) bottom)
         (,put left y (and frame (blob-ref frame 3)))
         (,put right y (and frame (blob-ref frame 4))))
       (,put left top (and frame (blob-ref frame 0)))
       (,put right top (and frame (blob-ref frame 2)))
       (,put left bottom (and frame (blob-ref frame 5)))
       (,put right bottom (and frame (blob-ref frame 7)))))

; Frames `cells` by `cells` cells, from the one at their top left.
(defn draw-frame (cell cells frame)
  (trace-frame put-beneath (left-of cell) (top-of cell) (* cells (wide)) (* cells (tall))))

(defn cover-frame (cell frame)
  (trace-frame cover (left-of cell) (top-of cell) (wide) (tall)))

(defn draw-features (cells frame bit)
  (dolist (cell cells)
    (feature! cell (+ (feature cell) bit))
    (draw-frame cell 1 frame)))

(defn draw-lines ()
  (dotimes (i (* 2 MOST-FORTS))
    (when (< 0 (drawn-fort i))
      (feature! (drawn-fort i) 0)
      (draw-frame (drawn-fort i) 1 NO-FRAME))
    (drawn-fort! i (fort i)))
  (draw-frame STRIDE (size) BORDER-FRAME)
  (for (y (+ (top-of STRIDE) (tall)) (+ (top-of STRIDE) (* (size) (tall))) (tall))
    (for (x (+ (left-of STRIDE) (wide)) (+ (left-of STRIDE) (* (size) (wide))) (wide))
      (put-beneath x y (char "+"))))
  (dolist (cell (control-points)) (feature! cell 0))
  (draw-features (control-points) POINT-FRAME POINT-FEATURE)
  (draw-features (forts OPPONENT) THEIR-FORT-FRAME THEIR-FORT-FEATURE)
  (draw-features (forts OPERATOR) OUR-FORT-FRAME OUR-FORT-FEATURE)
  ; A control point keeps its corners whatever else is there.
  (dolist (cell (control-points))
    (dotimes (corner 4)
      (put-beneath (+ (left-of cell) (* (wide) (mod corner 2))) (+ (top-of cell) (* (tall) (div corner 2))) (char "♦"))))
  (dotimes (column (size))
    (let number (str " " (+ column 1) " "))
    (dotimes (i (string-length number))
      (put-beneath (+ (middle-x (+ STRIDE column)) i -1) (top-of STRIDE) (string-ref number i)))))

; To cell 0 hides it.
(defn move-cursor (cell)
  (when (and (< 0 (drawn-cursor)) (/= cell (drawn-cursor))) (cover-frame (drawn-cursor) nil))
  (drawn-cursor! cell)
  (when (< 0 cell) (cover-frame cell CURSOR-FRAME)))

;;; The cells

; A unit's tile, `width` by `height` from its top left cell. Its health shows once it is hurt, on the smallest
; tiles in place of its letters.
(defn draw-unit (unit x y width height)
  (let ink (side-of unit))
  (let large (< 7 height))
  (let middle (+ x (div width 2)))
  (if (is ink OPERATOR) (draw-fill x y width height "█") (draw-box x y width height SINGLE-FRAME))
  (draw-icon (kind unit) large middle (+ y (div (- height (if large 6 3)) 2)) ink)
  (let caption (kind-tag (kind unit)))
  (when (< (health unit) (tuned full-health))
    (set caption (if (< 5 width) (str caption (if (< 7 width) " " "") (health unit)) (str (health unit)))))
  (cell-print (- middle (div (string-length caption) 2)) (+ y height -1) ink (- 1 ink) caption)
  (when (and (is (objective) CAPTURE) (is unit (goal))) (cell-set x y (char "★") 0 1)))

; Fills a cell that has no unit with a one-character string.
(defn fill-cell (cell glyph)
  (draw-fill (+ (left-of cell) 1) (+ (top-of cell) 1) (- (wide) 1) (- (tall) 1) glyph)
  (let point (bit? (feature cell) POINT-FEATURE))
  (when point (draw-text (- (middle-x cell) 1) (middle-y cell) "◀♦▶"))
  (put-beneath (middle-x cell) (middle-y cell) (if point (char "♦") (string-ref glyph 0))))

(defn draw-cell (cell)
  (cond ((zero? cell) nil)
        ((zero? (unit-at cell)) (fill-cell cell (if (blocked? cell) "╬" " ")))
        (else (draw-unit (occupant cell) (+ (left-of cell) 1) (+ (top-of cell) 1) (- (wide) 1) (- (tall) 1)))))

(defmacro section (key text) `(words ,key 14 ,text))

; Clears the screen, and draws its title and a board with no units on it yet.
(defn fresh-screen (part)
  (clear-screen)
  (let name (fitted scenario.name 35 (mission-name (vector-ref *missions* (mission)))))
  (let path (str (cart-name) " ▶ " name))
  (draw-text 2 2 (str (if (< 57 (string-length path)) name path) " ▶ " part))
  (unless (is (size) (laid-size)) (lay-out))
  (set *drawn* (make-blob DRAWN-SIZE))
  (set *beneath* (make-blob (* PANEL HINT-ROW) (char " ")))
  (set *marked* nil)
  (draw-lines)
  (dotimes (row (size))
    (cell-set (- (left-of STRIDE) 2) (middle-y (cell-at row 0)) (+ (char "A") row) 1 0))
  (each-cell cell (when (blocked? cell) (draw-cell cell)))
  (dolist (cell (control-points)) (draw-cell cell)))

; Brings the board up to date with the state, with no marks. `cursor` is a cell, or 0 for none.
(defn draw-board (cursor)
  (dolist (cell *marked*) (draw-cell cell))
  (set *marked* nil)
  (for (unit 1 UNIT-SLOTS)
    (unless (and (is (unit-place unit) (drawn-place unit)) (is (unit-health unit) (drawn-health unit)))
      (unless (is (unit-place unit) (drawn-place unit)) (draw-cell (drawn-place unit)))
      (draw-cell (drawn-place! unit (unit-place unit)))
      (drawn-health! unit (unit-health unit))))
  (dotimes (i (* 2 MOST-FORTS))
    (unless (is (fort i) (drawn-fort i)) (draw-lines)))
  (move-cursor cursor))

;;; Marks, which a view adds after `draw-board`

(defn note-mark (cell)
  (unless (is cell (car *marked*)) (push! cell *marked*)))

; Fills an empty cell with a one-character string.
(defn shade! (cell glyph)
  (when (zero? (occupant cell))
    (note-mark cell)
    (fill-cell cell glyph)))

; Writes a short text just above the middle of an empty cell, or into the top right corner of a unit's tile.
(defn label! (cell text)
  (when (< 0 cell)
    (note-mark cell)
    (if (zero? (unit-at cell))
        (draw-centred (middle-x cell) (- (middle-y cell) 1) text)
        (cell-print (- (+ (left-of cell) (wide)) (string-length text)) (+ (top-of cell) 1)
                    (- 1 (side-of (occupant cell))) (side-of (occupant cell)) text))))

; A figure on an empty cell, over a strip that is denser for a higher `band`, from 1 to 4.
(defn gauge! (cell text band)
  (label! cell text)
  (for (x (- (middle-x cell) 1) (+ (middle-x cell) 2))
    (cell-set x (+ (middle-y cell) 1) (blob-ref BAND-SHADES band) 1 0)))

; Labels where the last move came from and what it struck.
(defn mark-last-move ()
  (when (/= (last-from) (last-to)) (label! (last-from) "○"))
  (when (< 0 (last-damage)) (label! (place (last-target)) "✕")))
