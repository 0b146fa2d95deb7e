;;; The texts that a game shows. Each has a key, by which a cart rewords it, and its room on the screen.
;;;
;;;   (words board.purse 20 "PURSE {credits:5}" *purse*)
;;;
;;; A value follows for each placeholder, in the order in which they first appear. {credits:5} allows for 5 characters,
;;; and {credits} for 2. The studio cuts a wording that is too long for its room, which is one of:
;;;
;;;   20             characters
;;;   (padded 20)    the same, filled out with spaces if it has no placeholder, so that it covers what was there
;;;   (large 68)     columns of large lettering, at scale 1
;;;   (lines 3 36)   three lines of 36 characters, for draw-wrapped
;;;
;;; The texts wait outside the arena, and are built at each use. They can be used from cart-init on.

(defdata *words*)

(for-macros
  (define LETTER-ADVANCES nil)

  (defn %room-of (room)
    (let kind (and (pair? room) (car room)))
    (cond ((is kind 'padded) (list (constant (nth room 1)) 1 t))
          ((is kind 'lines) (list (constant (nth room 2)) (constant (nth room 1)) nil))
          ((not (is kind 'large)) (list (constant room) 1 nil))
          (LETTER-ADVANCES (append (list (constant (nth room 1)) 1 nil) (vector->list LETTER-ADVANCES)))
          (else (raise "large lettering needs (include \"lib/draw.lsp\") first"))))

  (defn %words-form (name room texts)
    `(defmacro ,name (index . values)
       (cons '%wording (cons (list '+ '(%text-number ,(%note-texts (%room-of room) texts nil)) index) values)))))

(defmacro words (key room text . values)
  `(%wording (%text-number ,(%note-texts (%room-of room) (list (list (str key) text)) (length values))) ,@values))

;; After (defwords day-name day 9 first "MONDAY" last "SUNDAY"), (day-name 1) is the text day.last. In place of a key,
;; nil keeps a text from being reworded. If there are placeholders, their values follow the index.
(defmacro defwords (name prefix room . pairs)
  (%words-form name room
               (map (fn (i)
                      (let key (nth pairs (* 2 i)))
                      (list (if key (str prefix "." key) "") (nth pairs (+ (* 2 i) 1))))
                    (range 0 (/ (length pairs) 2)))))

;; After (deftable-words piece-name piece name 12), (piece-name PIECE:ROOK) is the text piece.rook.name, from game.json.
;; (deftable-words piece-tag piece tag 3 :capitals name) fills an empty cell from the row's name, in capitals or in :small
;; letters. Such a text follows the name when a cart rewords only that.
(defmacro deftable-words (name table column room letters leader)
  (let keys (table-column (named table "-key")))
  (let cells (table-column (named table "-" column)))
  (let leaders (and leader (table-column (named table "-" leader))))
  (%words-form name room
               (map (fn (row)
                      (let key (fn (part) (if (is (nth keys row) "") "" (str table "." (nth keys row) "." part))))
                      (when (pair? (nth cells row))
                        (raise (str "the column " column " of " table " has several lines, where one is needed")))
                      (append (list (key column) (nth cells row))
                              (and leader (list (key leader) (nth leaders row) (str letters)))))
                    (range 0 (length keys)))))

;; (fitted level.name 30 (level-field name)) cuts a text that comes from an asset to its room. The key is the kind of
;; asset and the field, so that the studio can warn at each such field that is too long. The kind `mission` stands for
;; whichever kind the cart's missions are.
(defmacro fitted (key room text)
  (let space (%room-of room))
  (let width `(%text-number ,(%note-field (str key) space)))
  (cond ((< 1 (nth space 1)) `(clip-lines ,text ,width ,(nth space 1)))
        ((nth space 3) `(clip-big ,text ,width))
        (else `(clip-text ,text ,width))))

;; The linker replaces each call, once it knows which texts the cart can show.
(defn %text-number (note) note)

;; `terms` is a text's number, and its values. The linker's class PackedWords says how *words* is laid out.
(defn %wording terms
  (let at (* 2 (car terms)))
  (set at (+ (blob-ref *words* at) (* 256 (blob-ref *words* (+ at 1)))))
  (let text "")
  (while at
    (let end (+ at (blob-ref *words* at)))
    (while (< at end)
      (set text (string-append text
                               (char->string (blob-ref *words* (+ at 1))) (char->string (blob-ref *words* (+ at 2)))
                               (char->string (blob-ref *words* (+ at 3))) (char->string (blob-ref *words* (+ at 4)))))
      (add! at 4))
    (set end (blob-ref *words* (+ at 1)))
    (set at (and (< 0 end) (+ at 2)))
    (when (< 1 end)
      (let values terms)
      (while (< 1 end)
        (set values (cdr values))
        (dec! end))
      (set text (string-append text (car values)))))
  text)

;; `text`, ending in two dots if it had to be cut to `width`.
(defn clip-text (text width)
  (if (< width (string-length text))
      (str (substring text 0 (- width 2)) "..")
      text))
