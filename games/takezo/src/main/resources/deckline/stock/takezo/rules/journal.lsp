; The one way to change the state, and to take changes back.

; The rules write only through `change!`, which notes what it overwrote. So `undo-to` takes back any number of moves
; without a copy of the state, which on the deck would cost more than the moves do.
(defvar *journal* nil)

(defn write-byte (at value)
  (push! (+ (* 256 at) (blob-ref *state* at)) *journal*)
  (blob-set! *state* at value))

(defmacro change! (field value)
  (let at (constant (string->symbol (str (string-upcase (symbol->string (car field))) "-AT"))))
  `(write-byte ,(cond ((not (cdr field)) at) ((is at 0) (nth field 1)) (t `(+ ,at ,(nth field 1)))) ,value))

; `mark` is what *journal* held at the moment to return to.
(defn undo-to (mark)
  (while (/= *journal* mark)
    (blob-set! *state* (bit-shr (car *journal*) 8) (bit-and (car *journal*) 255))
    (set *journal* (cdr *journal*))))

; For a unit that is on the board, as cell 0 must stay a wall. To cell 0 takes the unit off.
(defn relocate (unit cell)
  (change! (occupant (place unit)) 0)
  (change! (unit-place unit) cell)
  (when (< 0 cell) (change! (occupant cell) unit)))
