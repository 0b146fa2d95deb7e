; The units' portraits: one for each class, and the wreck of a removed unit.

(include "lib/picture.lsp")

(defbytes DENSITIES "░▒▓")

; Eleven cells square. The shape is the class, and the density it is drawn in is the awareness.
(defn draw-portrait (col row class state)
  (draw-picture-in col row 11 11 (if (< class CLASS-COUNT) (picture class-portrait class) (picture wreck)) 1
                   (blob-ref DENSITIES (case state (INVISIBLE 0) (SIGNATURE 1) (else 2)))))
