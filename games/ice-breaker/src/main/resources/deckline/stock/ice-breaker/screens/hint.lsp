; A trigger's hint: a bar over the echo, which stays for a few keys or until the screen changes.

(defconst HINT-KEYS 3)

; The hint on show, after the number of keys for which it has still to stay, or nil.
(defvar *hint* nil)

; Before a key is drawn.
(defn age-hint ()
  (setcar *hint* (- (car *hint*) 1))
  (when (and (zero? (car *hint*)) (/= *screen* DEBRIEF-SCREEN))
    (set *hint* nil)
    (draw-fill 0 65 SCREEN-COLUMNS 2 " ")
    (changed? ECHO-PART t)))

; After everything else is drawn. A hint that is waiting comes with the next key, and not with the runtime's beat.
(defn draw-hint ()
  (cond ((and *hints* (zero? (idle)))
         (set *hint* (cons (if (in-run?) HINT-KEYS 1) (fitted chain.triggers.hint 124 (take-hint)))))
        (*fresh* (set *hint* nil)))
  (when *hint*
    (draw-fill 0 65 SCREEN-COLUMNS 1 "▂")
    (draw-inverse 0 66 (blanks 128))
    (draw-inverse 1 66 "★")
    (draw-inverse 3 66 (cdr *hint*))))
