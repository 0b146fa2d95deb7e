; A trigger's hint: a box at the foot of the panel, which stays until the operator's next move.

(defvar *hint* nil)

(defn draw-hint ()
  (draw-erase PANEL 63 PANEL-WIDTH 9)
  (draw-box PANEL 63 PANEL-WIDTH 9 DOUBLE-FRAME)
  (draw-text (+ PANEL 2) 63 " ★ ")
  (draw-wrapped (+ PANEL 2) 65 44 *hint*))

(defn next-hint ()
  (set *hint* (fitted scenario.triggers.hint (lines 3 44) (take-hint)))
  (draw-hint))
