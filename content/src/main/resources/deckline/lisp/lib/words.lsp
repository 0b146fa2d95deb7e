;;; The texts that a game shows. Each has a key, by which a cart rewords it, and its room on the screen.
;;;
;;;   (words board.purse 20 "PURSE {credits:5}" *purse*)
;;;
;;; A value follows for each placeholder, in the order in which they first appear. A cart's wording may reorder, repeat
;;; or drop them, so a value should change nothing. {credits:5} allows for 5 characters, and {credits} for 2.
;;; The linker leaves a literal, or one string-append. It cuts a wording that is too long for its room, which is one of:
;;;
;;;   20             characters
;;;   (padded 20)    the same, filled out with spaces if it has no placeholder, so that it covers what was there
;;;   (large 68)     columns of large lettering, at scale 1
;;;   (lines 3 36)   three lines of 36 characters, for draw-wrapped

(for-macros
  (define LETTER-ADVANCES nil)

  (defn %room (room)
    (let kind (and (pair? room) (car room)))
    (cond ((is kind 'padded) (list (constant (nth room 1)) 1 t))
          ((is kind 'lines) (list (constant (nth room 2)) (constant (nth room 1)) nil))
          ((not (is kind 'large)) (list (constant room) 1 nil))
          (LETTER-ADVANCES (append (list (constant (nth room 1)) 1 nil) (vector->list LETTER-ADVANCES)))
          (else (raise "large lettering needs (include \"lib/draw.lsp\") first"))))

  ;; The form of each row's text, in a table's column or its `name`. The keys are TABLE.ROW.COLUMN, and a row
  ;; whose cell is empty takes that of the column `other`, if one is given. With no placeholders, the forms are strings.
  (defn table-words (table column room other placeholders values)
    (let keys (table-column (named table "-key")))
    (let cells (table-column (named table "-" column)))
    (map (fn (row)
           (let cell (nth cells row))
           (when (pair? cell) (raise (str "the column " column " of " table " has several lines, where one is needed")))
           (cond ((is (nth keys row) "") "")
                 (else (%words (str table "." (nth keys row) "." column) (%room room)
                               (if (and other (is cell "")) (other row) cell) (or placeholders "") values))))
         (range 0 (length keys)))))

(defmacro words (key room text . values)
  (%words (str key) (%room room) text "" values))

;; (defwords DAYS day 9 first "MONDAY" last "SUNDAY") keeps the texts day.first and day.last outside the arena, for
;; (text-of DAYS i). In place of a key, nil leaves a text as it is.
(defmacro defwords (name prefix room . pairs)
  `(deftexts ,name
     ,@(map (fn (i)
              (let key (nth pairs (* 2 i)))
              (let text (nth pairs (+ (* 2 i) 1)))
              (if key (%words (str prefix "." key) (%room room) text "" nil) text))
            (range 0 (/ (length pairs) 2)))))

;; (row-words piece name 12 row) is a row's name, or its cell of a text column, or nil if there is no such row. It
;; chooses among literals, so a key can afford it. The cells may have placeholders, which then follow with their values:
;; (row-words piece hint 60 row "{speed}" (tuned piece-speed row)).
(defmacro row-words (table column room row . more)
  (%choose-text row (table-words table column room nil (car more) (cdr more))))

(for-macros
  (defn %choose-text (row texts)
    `(case ,row ,@(map (fn (index) (list index (nth texts index))) (range 0 (length texts))))))

;; (deftable-words PIECE-HINTS piece hint 60) keeps them outside the arena, for (text-of PIECE-HINTS row).
(defmacro deftable-words (name table column room)
  `(deftexts ,name ,@(table-words table column room)))

;; (fitted level.name 30 (level-field name)) cuts a text that comes from an asset to its room. The key is the kind of
;; asset and the field, so that the studio can warn at each such field that is too long.
(defmacro fitted (key room text)
  (%fitted (str key) (%room room) text))

;; `text`, ending in two dots if it had to be cut to `width`.
(defn clip-text (text width)
  (if (< width (string-length text))
      (str (substring text 0 (- width 2)) "..")
      text))
