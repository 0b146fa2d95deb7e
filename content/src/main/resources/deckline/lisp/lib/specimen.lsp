;;; The studio's cart for showing one text by itself, in a frame round its room.

(include "lib/draw.lsp")

;; (key width lines large? text)
(defdata *specimen*)

(defn game-key (key gesture) nil)

(defn cart-init ()
  (let specimen (blob-form *specimen*))
  (let width (min (nth specimen 1) SCREEN-COLUMNS))
  (let height (if (nth specimen 3) 4 (- (* 2 (nth specimen 2)) 1)))
  (let col (div (- SCREEN-COLUMNS width) 2))
  (let row (max 8 (- 36 (div height 2))))
  (clear-screen)
  (draw-centred 64 (- row 5) (car specimen))
  (draw-box (- col 1) (- row 2) (+ width 2) (+ height 4) SINGLE-FRAME)
  (if (nth specimen 3) (draw-big col row 1 (nth specimen 4)) (draw-wrapped col row width (nth specimen 4)))
  (present))

(export cart-init)
