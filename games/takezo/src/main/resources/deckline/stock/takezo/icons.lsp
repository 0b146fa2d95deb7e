; The units' icons. Each kind has one, of 3 x 3 cells, which the larger tiles show at twice the size.

(include "lib/picture.lsp")

; The studio makes these from the icons, as the cart has them.
(defdata *large-icons*)

; Centres a kind's icon on a column, from `row` down. `ink` is 0 on a solid tile.
(defn draw-icon (which large middle row ink)
  (if large
      (draw-picture (- middle 3) row (vector-ref *large-icons* which) ink)
      (draw-picture-in (- middle 1) row 3 3 (picture unit-icon which) ink)))
