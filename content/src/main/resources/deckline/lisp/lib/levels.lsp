;;; The cart's levels, for a game whose game.json declares "missions".
;;;
;;; A tile `wall` is the constant TILE:WALL, and a choice `fast` of a field `pace` is LEVEL-PACE:FAST. GRID-WIDTH and
;;; GRID-HEIGHT are the size of the largest grid.

(defdata *levels*)
(defvar *level* nil)

(definline level-count () (vector-length *levels*))

;; Makes a level, counted from 0, the one that the forms below read.
(defn level-choose (number) (set *level* (vector-ref *levels* number)))

(definline level-width () (blob-ref *level* LEVEL-WIDTH-AT))
(definline level-height () (blob-ref *level* LEVEL-HEIGHT-AT))

;; The tile in a column and a row, both counted from 0.
(defn level-tile (x y) (blob-ref *level* (+ LEVEL-GRID-AT x (* y (level-width)))))

(defn %level-word (level at) (+ (blob-ref level at) (* 256 (blob-ref level (+ at 1)))))
(defn %level-text (level at) (blob-text level (%level-word level at) (%level-word level (+ at 2))))

;; (level-field par) is a field of the chosen level, and (level-field par 2) of the third. Every level has a `name`.
(defmacro level-field (name . number)
  `(,(if (member name (constant 'LEVEL-TEXTS)) '%level-text '%level-word)
    ,(if number `(vector-ref *levels* ,(car number)) '*level*)
    ,(constant (string->symbol (str "LEVEL:" (string-upcase (symbol->string name)))))))
