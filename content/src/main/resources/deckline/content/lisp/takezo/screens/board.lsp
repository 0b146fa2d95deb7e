; Drawing the board. The operator's units are solid tiles and the opponent's are outlines. A view adds a shade and a
; one-character label to any cell.

(page board aid)

(defvar *marks* (make-blob (* 2 CELLS)))
(defn clear-marks () (set *marks* (make-blob (* 2 CELLS))))
(defmacro shade! (cell code) `(blob-set! *marks* ,cell ,code))
(defmacro label! (cell code) `(blob-set! *marks* (+ CELLS ,cell) ,code))

; Columns and rows from one grid line to the next, by board size.
(defbytes PITCHES 0 0 0 0 0 14 13 10 9 8 7 6 6)
(defn wide () (blob-ref PITCHES (size)))
(defn tall () (blob-ref PITCHES (+ (size) 1)))

; The grid lines to the left of a cell and above it.
(defn left-of (cell) (+ 39 (* (wide) (- (column-of cell) (/ (size) 2)))))
(defn top-of (cell) (floor (+ 37 (* (tall) (- (row-of cell) (/ (size) 2))))))

; Draws on the grid lines round a cell. A control point keeps its corners whatever else is there.
(defn frame-cell (cell frame)
  (draw-box (left-of cell) (top-of cell) (+ (wide) 1) (+ (tall) 1)
            (if (member cell (control-points)) (str "♦♦♦♦" (substring frame 4 6)) frame)))

; Writes a character in the middle of an empty cell, or at the corner of a unit's.
(defn tag-cell (cell code)
  (if (zero? (occupant cell))
      (cell-set (+ (left-of cell) (/ (wide) 2)) (+ (top-of cell) (/ (tall) 2)) code 1 0)
      (cell-set (+ (left-of cell) (wide) -1) (+ (top-of cell) 1) code 1 0)))

; A unit's tile, `width` by `height` from its top left cell. Its health shows once it is hurt.
(defn draw-unit (unit x y width height)
  (let ink (side-of unit))
  (let large (< 7 height))
  (let icon (text-of ICONS (+ (kind unit) (if large LARGE 0))))
  (let across (if large 7 3))
  (let middle (+ x (div width 2)))
  (let row (+ y (div (- height (if large 5 3)) 2)))
  (if (is ink OPERATOR) (draw-fill x y width height "█") (draw-box x y width height SINGLE-FRAME))
  (let caption (substring icon 0 3))
  (when (< (health unit) (tuned full-health))
    (if (< 5 width)
        (set caption (str caption " " (health unit)))
        (cell-print (- middle 1) y ink (- 1 ink) (str (health unit)))))
  (cell-print (- middle (div (string-length caption) 2)) (+ y height -1) ink (- 1 ink) caption)
  (when (and (is (objective) CAPTURE) (is unit (goal))) (draw-text x y "★"))
  (for (at 3 (string-length icon) across)
    (cell-print (- middle (div across 2)) row ink (- 1 ink) (substring icon at (+ at across)))
    (inc! row)))

(defn draw-grid ()
  (let x (left-of STRIDE))
  (let y (top-of STRIDE))
  (let crosses (repeat-glyph (str "+" (repeat-glyph " " (- (wide) 1))) (* (wide) (- (size) 1))))
  (draw-box x y (+ (* (wide) (size)) 1) (+ (* (tall) (size)) 1) SINGLE-FRAME)
  (for (i 1 (size)) (draw-text (+ x (wide)) (+ y (* i (tall))) crosses)))

; `cursor` is a cell, or 0 for none.
(defn draw-board (cursor)
  (let width (- (wide) 1))
  (let height (- (tall) 1))
  (let points (control-points))
  (let band " ")
  (draw-grid)
  (dolist (cell points) (frame-cell cell "-----|"))
  (dolist (cell (forts OPPONENT)) (frame-cell cell "░░░░░░"))
  (dolist (cell (forts OPERATOR)) (frame-cell cell "▒▒▒▒▒▒"))
  (when (< 0 cursor) (frame-cell cursor DOUBLE-FRAME))
  (dotimes (row (size))
    (let start (cell-at row 0))
    (let x (+ (left-of start) 1))
    (let y (+ (top-of start) 1))
    (cell-set (- x 3) (+ y (/ height 2)) (+ (char "A") row) 1 0)
    (draw-text (+ (left-of (+ STRIDE row)) (/ width 2)) (top-of STRIDE) (str " " (+ row 1) " "))
    (for (cell start (+ start (size)))
      (let shade (blob-ref *marks* cell))
      (cond ((< 0 (occupant cell)) (draw-unit (occupant cell) x y width height))
            ((< 0 shade)
             (unless (is shade (string-ref band 0)) (set band (repeat-glyph (char->string shade) width)))
             (for (down y (+ y height)) (cell-print x down 1 0 band))))
      (add! x (+ width 1))))
  (dolist (cell points)
    (let x (+ (left-of cell) (/ (wide) 2)))
    (let y (+ (top-of cell) (/ (tall) 2)))
    (when (zero? (occupant cell))
      (draw-text x (- y 1) "▲")
      (draw-text (- x 1) y "◀♦▶")
      (draw-text x (+ y 1) "▼")))
  (for (at (+ CELLS STRIDE) (* 2 CELLS))
    (when (< 0 (blob-ref *marks* at)) (tag-cell (- at CELLS) (blob-ref *marks* at)))))

; Labels where the last move came from and what it struck.
(defn mark-last-move ()
  (when (/= (last-from) (last-to)) (label! (last-from) (char "○")))
  (when (< 0 (last-damage)) (label! (place (last-target)) (char "✕"))))

(defn fresh-screen (section)
  (clear-screen)
  (clear-marks)
  (draw-text 2 2 (clip-text (str "TAKEZO ▶ " (mission-name (vector-ref *missions* (mission))) " ▶ " section) 74)))

; Arrows on the grid lines around a cell.
(defn point-at (cell)
  (let y (+ (top-of cell) (/ (tall) 2)))
  (draw-text (left-of cell) y "▶")
  (draw-text (+ (left-of cell) (wide)) y "◀"))

; The part of the panel that describes a cell and its unit. It clears the orders below it too.
(defn describe-cell (cell)
  (let unit (occupant cell))
  (draw-fill PANEL 17 PANEL-WIDTH 16 " ")
  (heading 16 (str (cell-name cell)
                   (if (member cell (control-points)) " ♦ CONTROL POINT" "")
                   (cond ((member cell (forts OPERATOR)) " ▒ YOUR FORT") ((member cell (forts OPPONENT)) " ░ THEIR FORT") (else ""))))
  (if (zero? unit)
      (line "Empty")
      (do (let indent "             ")
          (draw-meter (+ PANEL 26) 18 17 (health unit) (tuned full-health))
          (figure (str indent (unit-name unit)) (health unit))
          (figure (str indent "Mobility " (mobility unit (unsupplied (side-of unit)))) (str "Defence +" (defence unit)))
          (figure (str indent "Value " (tuned unit-value (kind unit))) (str "Falls to " (tuned unit-capture-cost (kind unit)) " strikes"))
          (line indent "Synergy " (text-of SYNERGY-NAMES (synergy unit)))
          (draw-unit unit PANEL 18 11 8))))
