;;; Pictures. Each waits packed in a blob, outside the arena, and is drawn straight from there.

(include "lib/firmware.lsp")

(defdata *pictures*)

;; (picture logo) is one that game.json declares, and (picture unit-icon row) one from a table. A cart may replace either.
(defmacro picture (name . row)
  `(vector-ref *pictures* (+ ,(constant (string->symbol (str "PICTURE:" (string-upcase (symbol->string name))))) ,@row)))

(definline picture-width (art) (blob-ref art 0))
(definline picture-height (art) (blob-ref art 1))

(defbytes HALF-BLOCKS " ▀▄█")
(defmacro %full-block () (string-ref "█" 0))

;; Draws from the cell at the top left. Blank cells are left as they are, so clear the place first if need be.
;; With an `ink` of 0 it is dark on light. If there is a function `solid`, it is given the column and row of
;; each cell that is wholly lit, to draw as it likes.
(defn draw-picture (left row art ink solid)
  (let at 2)
  (let col left)
  (let paper (if (is ink 0) 1 0))
  (while (< at (blob-length art))
    (let count (mod (blob-ref art at) PICTURE-STEP-KIND))
    (let step (/ (- (blob-ref art at) count) PICTURE-STEP-KIND))
    (inc! at)
    (cond ((is step PICTURE-STEP:SKIP)
           (if (is count 0) (do (set col left) (inc! row)) (add! col count)))
          ((is count 0) (set paper (- 1 paper)))
          ((is step PICTURE-STEP:HALVES)
           (%draw-halves col row art at count paper (and (is paper 0) solid))
           (add! col (* 4 count))
           (add! at count))
          (else
           (let end (+ col count))
           (let stride (if (is step PICTURE-STEP:GLYPHS) 1 0))
           (while (< col end)
             (if (and solid (is paper 0) (is (blob-ref art at) (%full-block)))
                 (solid col row)
                 (cell-set col row (blob-ref art at) (- 1 paper) paper))
             (inc! col)
             (add! at stride))
           (add! at (- 1 stride))))))

(defn %draw-halves (col row art at count paper solid)
  (let end (+ at count))
  (let ink (- 1 paper))
  (while (< at end)
    (let cells (blob-ref art at))
    (let x col)
    (while (< 0 cells)
      (let halves (mod cells 4))
      (cond ((and solid (is halves 3)) (solid x row))
            ((< 0 halves) (cell-set x row (blob-ref HALF-BLOCKS halves) ink paper)))
      (set cells (/ (- cells halves) 4))
      (inc! x))
    (add! col 4)
    (inc! at)))

;; Draws it in the middle of a box.
(defn draw-picture-in (col row width height art ink solid)
  (draw-picture (+ col (div (- width (picture-width art)) 2)) (+ row (div (- height (picture-height art)) 2)) art ink solid))
