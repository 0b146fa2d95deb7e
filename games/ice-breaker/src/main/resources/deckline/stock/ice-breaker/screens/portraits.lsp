; The units' portraits: one for each class, and the wreck of a removed unit.

(include "lib/picture.lsp")

(defbytes DENSITIES "░▒▓")

; For each place on the screen that has a portrait, the column and row of each solid cell, and then a 0.
(defconst SOLIDS-SIZE (+ (* 2 11 11) 1))
(defvar *solids* (make-blob (* MOST-ZONES SOLIDS-SIZE)))

; Eleven cells square, and the shape of its class. Its solid cells are left to shade-portrait.
(defn draw-portrait (place col row class)
  (let at (* place SOLIDS-SIZE))
  (draw-picture-in col row 11 11 (if (< class CLASS-COUNT) (picture class-portrait class) (picture wreck)) 1
                   (fn (x y)
                     (blob-set! *solids* at x)
                     (blob-set! *solids* (+ at 1) y)
                     (add! at 2)))
  (blob-set! *solids* at 0))

; The density of a portrait is the unit's awareness.
(defn shade-portrait (place state)
  (let at (* place SOLIDS-SIZE))
  (let glyph (blob-ref DENSITIES state))
  (while (< 0 (blob-ref *solids* at))
    (cell-set (blob-ref *solids* at) (blob-ref *solids* (+ at 1)) glyph 1 0)
    (add! at 2)))
