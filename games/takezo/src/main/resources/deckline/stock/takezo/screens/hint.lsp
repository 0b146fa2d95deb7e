; A trigger's hint: a box at the foot of the panel, which stays until the operator's next move.

(defvar *hint* nil)

(defn draw-hint ()
  (draw-erase PANEL 65 PANEL-WIDTH 7)
  (draw-box PANEL 65 PANEL-WIDTH 7 DOUBLE-FRAME)
  (draw-inverse (+ PANEL 2) 65 " ★ ")
  (draw-wrapped (+ PANEL 2) 66 44 *hint*))

(defn next-hint ()
  (set *hint* (fitted scenario.triggers.hint (lines 3 44) (take-hint)))
  (draw-hint))
