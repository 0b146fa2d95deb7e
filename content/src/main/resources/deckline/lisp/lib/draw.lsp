;;; Drawing for carts, over the deck's cell and half-block calls.
;;; Positions are a column (0 to 127) and a row (1 to 73). Large lettering is in lettering.lsp.

(include "lib/firmware.lsp")
(include "lib/words.lsp")

;; A frame's glyphs: top left, top right, bottom left, bottom right, horizontal, vertical.
(defconst SINGLE-FRAME "┌┐└┘─│")
(defconst DOUBLE-FRAME "╔╗╚╝═║")

;; The code page's bars from the left run from one eighth to seven eighths.
(defconst EIGHTH-BAR 168)

;; The half-block layer starts at row 1 and has two lines a row.
(definline row->half (row)
  (* 2 (- row 1)))

(definline glyph-at (text i)
  (substring text i (+ i 1)))

;; One-character `glyph`, `n` times. Doubling keeps a full row to seven appends.
(defn repeat-glyph (glyph n)
  (while (< (string-length glyph) n)
    (set glyph (str glyph glyph)))
  (substring glyph 0 n))

(defn draw-text (col row text)
  (cell-print col row 1 0 text))

(defn draw-inverse (col row text)
  (cell-print col row 0 1 text))

;; The last character lands in `col`.
(defn draw-right (col row text)
  (draw-text (- (+ col 1) (string-length text)) row text))

(defn draw-centred (col row text)
  (draw-text (- col (div (string-length text) 2)) row text))

;; Fills `width` by `height` cells with a one-character string.
(defn draw-fill (col row width height glyph)
  (let line (repeat-glyph glyph width))
  (dotimes (i height)
    (draw-text col (+ row i) line)))

(defn draw-rule (col row width)
  (draw-fill col row width 1 "─"))

;; Lights or, when `on` is nil, clears whole cells of the half-block layer.
(defn draw-block (col row width height on)
  (half-block-rect col (row->half row) width (* 2 height) on))

(defn draw-erase (col row width height)
  (draw-block col row width height nil)
  (draw-fill col row width height " "))

;; A frame with an empty inside, on both layers, so that it also serves as a dialog.
(defn draw-box (col row width height frame)
  (let edge (repeat-glyph (glyph-at frame 4) (- width 2)))
  (let side (glyph-at frame 5))
  (let middle (str side (repeat-glyph " " (- width 2)) side))
  (draw-block col row width height nil)
  (draw-text col row (str (glyph-at frame 0) edge (glyph-at frame 1)))
  (dotimes (i (- height 2))
    (draw-text col (+ row i 1) middle))
  (draw-text col (+ row height -1) (str (glyph-at frame 2) edge (glyph-at frame 3))))

;; A single frame with `title` set into its top edge.
(defn draw-panel (col row width height title)
  (draw-box col row width height SINGLE-FRAME)
  (draw-text (+ col 2) row (str " " title " ")))

;; A bar `width` cells long, filled to `value` out of `full` in eighths of a cell.
(defn draw-meter (col row width value full)
  (let eighths (div (* 8 width (min value full)) full))
  (let whole (div eighths 8))
  (draw-fill col row width 1 "░")
  (draw-fill col row whole 1 "█")
  (when (< 0 (mod eighths 8))
    (cell-set (+ col whole) row (+ EIGHTH-BAR -1 (mod eighths 8)) 1 0)))

(include "lib/lettering.lsp")
(include "lib/prose.lsp")
