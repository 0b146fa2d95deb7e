;;; Large capitals on the half-block layer. At scale 1 a letter is 3 columns by 3.5 rows and advances 4 columns
;;; (M, N, W and a few signs are wider). The linker turns each picture below into a few strokes and packs them into
;;; blobs, so the font costs the arena six objects and a letter about 250 evals.

(for-macros
  ;; The characters that a glyph stands for, then its seven rows.
  (define LETTERS
    '((" " "." "." "." "." "." "." ".")
      ("AaÀÁÂÃÄÅÆàáâãäåæ" "###" "#.#" "#.#" "###" "#.#" "#.#" "#.#")
      ("Bbß" "##." "#.#" "#.#" "##." "#.#" "#.#" "##.")
      ("CcÇç" "###" "#.." "#.." "#.." "#.." "#.." "###")
      ("DdÐ" "##." "#.#" "#.#" "#.#" "#.#" "#.#" "##.")
      ("EeÈÉÊËèéêë" "###" "#.." "#.." "##." "#.." "#.." "###")
      ("Ff" "###" "#.." "#.." "##." "#.." "#.." "#..")
      ("Gg" "###" "#.." "#.." "#.#" "#.#" "#.#" "###")
      ("Hh" "#.#" "#.#" "#.#" "###" "#.#" "#.#" "#.#")
      ("IiÌÍÎÏìíîï" "###" ".#." ".#." ".#." ".#." ".#." "###")
      ("Jj" "..#" "..#" "..#" "..#" "..#" "#.#" "###")
      ("Kk" "#.#" "#.#" "#.#" "##." "#.#" "#.#" "#.#")
      ("Ll" "#.." "#.." "#.." "#.." "#.." "#.." "###")
      ("Mm" "#...#" "##.##" "#####" "#.#.#" "#...#" "#...#" "#...#")
      ("NnÑ" "#..#" "##.#" "##.#" "####" "#.##" "#.##" "#..#")
      ("OoÒÓÔÕÖØ" "###" "#.#" "#.#" "#.#" "#.#" "#.#" "###")
      ("PpÞ" "###" "#.#" "#.#" "###" "#.." "#.." "#..")
      ("Qq" "###" "#.#" "#.#" "#.#" "#.#" "##." "..#")
      ("Rr" "###" "#.#" "#.#" "##." "#.#" "#.#" "#.#")
      ("Ss" "###" "#.." "#.." "###" "..#" "..#" "###")
      ("Tt" "###" ".#." ".#." ".#." ".#." ".#." ".#.")
      ("UuÙÚÛÜ" "#.#" "#.#" "#.#" "#.#" "#.#" "#.#" "###")
      ("Vv" "#.#" "#.#" "#.#" "#.#" "#.#" ".#." ".#.")
      ("Ww" "#...#" "#...#" "#...#" "#.#.#" "#####" "##.##" "#...#")
      ("Xx×" "#.#" "#.#" ".#." ".#." ".#." "#.#" "#.#")
      ("YyÝ" "#.#" "#.#" "#.#" "###" ".#." ".#." ".#.")
      ("Zz" "###" "..#" "..#" ".#." "#.." "#.." "###")
      ("0" "###" "#.#" "#.#" "#.#" "#.#" "#.#" "###")
      ("1" ".#." "##." ".#." ".#." ".#." ".#." "###")
      ("2" "###" "..#" "..#" "###" "#.." "#.." "###")
      ("3" "###" "..#" "..#" ".##" "..#" "..#" "###")
      ("4" "#.#" "#.#" "#.#" "###" "..#" "..#" "..#")
      ("5" "###" "#.." "#.." "##." "..#" "..#" "##.")
      ("6" "###" "#.." "#.." "###" "#.#" "#.#" "###")
      ("7" "###" "..#" "..#" "..#" ".#." ".#." ".#.")
      ("8" "###" "#.#" "#.#" "###" "#.#" "#.#" "###")
      ("9" "###" "#.#" "#.#" "###" "..#" "..#" "###")
      ("." "." "." "." "." "." "#" "#")
      ("," "." "." "." "." "#" "#" "#")
      (":;" "." "#" "#" "." "#" "#" ".")
      ("!" "#" "#" "#" "#" "#" "." "#")
      ("'`" "#" "#" "." "." "." "." ".")
      ("\"" "#.#" "#.#" "..." "..." "..." "..." "...")
      ("-_" ".." ".." ".." "##" ".." ".." "..")
      ("+&" "..." ".#." ".#." "###" ".#." ".#." "...")
      ("/" "..#" "..#" ".#." ".#." ".#." "#.." "#..")
      ("%" "#.#" "..#" ".#." ".#." ".#." "#.." "#.#")
      ("([{<" ".#" "#." "#." "#." "#." "#." ".#")
      (")]}>" "#." ".#" ".#" ".#" ".#" ".#" "#.")
      ("?" "###" "..#" "..#" ".##" ".#." "..." ".#.")))

  (defn lit? (rows x y)
    (let row (and (<= 0 y) (nth rows y)))
    (and row (<= 0 x) (< x (string-length row)) (is (substring row x (+ x 1)) "#")))

  ;; The whole line of lit pixels through (x, y), across or down, as (left top width height).
  (defn stroke-through (rows x y across down)
    (while (lit? rows (- x across) (- y down))
      (set x (- x across))
      (set y (- y down)))
    (let n 1)
    (while (lit? rows (+ x (* n across)) (+ y (* n down)))
      (set n (+ n 1)))
    (list x y (max 1 (* n across)) (max 1 (* n down))))

  (defn covers? (stroke x y)
    (and (<= (nth stroke 0) x) (< x (+ (nth stroke 0) (nth stroke 2)))
         (<= (nth stroke 1) y) (< y (+ (nth stroke 1) (nth stroke 3)))))

  ;; Strokes that cover a picture, ended by one of no height.
  (defn strokes-of (rows)
    (let strokes '((0 0 0 0)))
    (dotimes (y 7)
      (dotimes (x (string-length (car rows)))
        (when (and (lit? rows x y) (not (any? (fn (stroke) (covers? stroke x y)) strokes)))
          (let across (stroke-through rows x y 1 0))
          (let down (stroke-through rows x y 0 1))
          (set strokes (cons (if (< (nth across 2) (nth down 3)) down across) strokes)))))
    strokes)

  ;; Every stroke, and for each character code its first stroke and its advance. The last picture is the default.
  (define LETTER-STROKES nil)
  (define LETTER-STARTS (make-vector 256 0))
  (define LETTER-ADVANCES (make-vector 256 0))
  (dolist (letter (reverse LETTERS))
    (let start (length LETTER-STROKES))
    (let codes (if LETTER-STROKES
                   (map (fn (i) (string-ref (car letter) i)) (range 0 (string-length (car letter))))
                   (range 0 256)))
    (dolist (code codes)
      (vector-set! LETTER-STARTS code start)
      (vector-set! LETTER-ADVANCES code (+ 1 (string-length (nth letter 1)))))
    (set LETTER-STROKES (append LETTER-STROKES (strokes-of (cdr letter))))))

(defmacro defstrokes (name part)
  `(defbytes ,name ,@(map (fn (stroke) (nth stroke part)) LETTER-STROKES)))

(defmacro defstarts (name)
  `(defbytes ,name ,@(vector->list LETTER-STARTS)))

(defmacro defadvances (name)
  `(defbytes ,name ,@(vector->list LETTER-ADVANCES)))

(defstrokes STROKE-LEFT 0)
(defstrokes STROKE-TOP 1)
(defstrokes STROKE-WIDTH 2)
(defstrokes STROKE-HEIGHT 3)
(defstarts FIRST-STROKE)
(defadvances ADVANCE)

;; Draws `text` from column `x` and half-block line `y`, lighting it or, when `on` is nil, cutting it out of a block.
;; Returns the column after it.
(defn draw-letters (x y scale on text)
  (dotimes (i (string-length text))
    (let code (string-ref text i))
    (let at (blob-ref FIRST-STROKE code))
    (while (< 0 (blob-ref STROKE-HEIGHT at))
      (half-block-rect (+ x (* scale (blob-ref STROKE-LEFT at)))
                       (+ y (* scale (blob-ref STROKE-TOP at)))
                       (* scale (blob-ref STROKE-WIDTH at))
                       (* scale (blob-ref STROKE-HEIGHT at))
                       on)
      (inc! at))
    (add! x (* scale (blob-ref ADVANCE code))))
  x)

;; Columns that `text` takes at scale 1.
(defn big-width (text)
  (let width -1)
  (dotimes (i (string-length text))
    (add! width (blob-ref ADVANCE (string-ref text i))))
  width)

;; Returns the column after the text.
(defn draw-big (col row scale text)
  (draw-letters col (row->half row) scale t text))

(defn draw-big-centred (col row scale text)
  (draw-big (- col (div (* scale (big-width text)) 2)) row scale text))

;; The last letter ends in `col`.
(defn draw-big-right (col row text)
  (draw-big (- (+ col 1) (big-width text)) row 1 text))

;; The picture editor letters with this too.
(expose draw-letters)
