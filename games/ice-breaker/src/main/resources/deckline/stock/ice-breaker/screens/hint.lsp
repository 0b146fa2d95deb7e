; A trigger's hint: a bar above the echo, which stays for a few beats or until the screen changes.

(defconst HINT-ROW 65)
(defconst HINT-BEATS 4)

; The beat at which the hint on show goes, or nil.
(defvar *hint-ends* nil)

(defn update-hint ()
  (cond ((and *hints* (zero? (idle)))
         (set *hint-ends* (+ (beats) HINT-BEATS))
         (draw-inverse 0 HINT-ROW (blanks 128))
         (draw-inverse 1 HINT-ROW "★")
         (draw-inverse 3 HINT-ROW (fitted chain.triggers.hint 124 (take-hint))))
        ((or *fresh* (not *hint-ends*)) (set *hint-ends* nil))
        ((<= *hint-ends* (beats))
         (set *hint-ends* nil)
         (draw-text 0 HINT-ROW (blanks 128)))))
