; Large capitals on the half-block layer. At scale 1 a letter is 3 columns by 3.5 rows and advances 4 columns
; (M, N, W and a few signs are wider). The font is packed into two blobs, so it costs the arena two objects.

(for-macros
  ; The characters that a glyph stands for, then its seven rows.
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

  ; Bytes a glyph: up to five columns, then a 0.
  (define LETTER-BYTES 6)

  ; A column's pixels from the top, in the low bits, under a marker bit that keeps an empty column from being 0.
  (defn letter-column (rows x)
    (if (< x (string-length (car rows)))
        (fold-left (fn (bits row) (+ bits bits (if (is (substring row x (+ x 1)) "#") 1 0))) 1 (reverse rows))
        0))

  ; Characters that have no glyph get the last one.
  (defn letter-number (code)
    (let n 0)
    (let rest LETTERS)
    (while (and (cdr rest) (not (string-search (car (car rest)) (char->string (max code 1)))))
      (set n (+ n 1))
      (set rest (cdr rest)))
    n))

(defmacro defletter-columns (name)
  (let bytes nil)
  (dolist (letter LETTERS)
    (dotimes (x LETTER-BYTES)
      (set bytes (cons (letter-column (cdr letter) x) bytes))))
  `(defbytes ,name ,@(reverse bytes)))

(defmacro defletter-numbers (name)
  `(defbytes ,name ,@(map letter-number (range 0 256))))

(defletter-columns LETTER-COLUMNS)
(defletter-numbers LETTER-NUMBERS)

(defmacro first-column (code)
  `(* ,LETTER-BYTES (blob-ref LETTER-NUMBERS ,code)))

; Draws `text` from column `x` and half-block line `y`, lighting it or, when `on` is nil, cutting it out of a block.
; Returns the column after it. With `y` nil it only measures.
(defn draw-letters (x y scale on text)
  (dotimes (i (string-length text))
    (let at (first-column (string-ref text i)))
    (while (< 0 (blob-ref LETTER-COLUMNS at))
      (let bits (blob-ref LETTER-COLUMNS at))
      (let top y)
      (while (and y (< 1 bits))
        (when (bit? bits 1)
          (half-block-rect x top scale scale on))
        (add! top scale)
        (set bits (bit-shr bits 1)))
      (add! x scale)
      (inc! at))
    (add! x scale))
  x)

; Columns that `text` takes at scale 1.
(defn big-width (text)
  (- (draw-letters 0 nil 1 t text) 1))

; Returns the column after the text. It costs about 600 evals a letter.
(defn draw-big (col row scale text)
  (draw-letters col (row->half row) scale t text))

(defn draw-big-centred (col row scale text)
  (draw-big (- col (div (* scale (big-width text)) 2)) row scale text))
