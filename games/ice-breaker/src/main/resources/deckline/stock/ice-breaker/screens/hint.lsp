; A trigger's hint: a box over the left of the footer, which stays for a few keys or until the screen changes.

(defconst HINT-KEYS 3)
(defconst HINT-COLUMNS 70)

; The hint on show, after the number of keys for which it has still to stay, or nil.
(defvar *hint* nil)

; Before a key is drawn. The screens that end a run have no footer to put back, and keep their hint.
(defn age-hint ()
  (setcar *hint* (- (car *hint*) 1))
  (when (and (zero? (car *hint*)) (/= *screen* DEBRIEF-SCREEN) (/= *screen* LOST-SCREEN))
    (set *hint* nil)
    (draw-erase 0 65 HINT-COLUMNS 7)
    (forget-drawn ECHO-PART)
    (forget-drawn LEFT-PART)))

; After everything else is drawn. A hint that is waiting comes with the next key, and not with the runtime's beat.
(defn open-hint ()
  (when (zero? (idle))
    (set *hint* (cons (if (in-run?) HINT-KEYS 1) (fitted chain.triggers.hint (lines 2 66) (take-hint))))
    (draw-hint)))

(defn draw-hint ()
  (let row (if (= *screen* LOST-SCREEN) 34 65))
  (draw-text 0 66 (blanks 128))
  (draw-box 0 row HINT-COLUMNS 7 DOUBLE-FRAME)
  (draw-text 2 row " ★ ")
  (draw-wrapped 2 (+ row 2) 66 (cdr *hint*)))
