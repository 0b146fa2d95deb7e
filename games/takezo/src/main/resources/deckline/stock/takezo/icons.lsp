; The units' pictures, from game.json. They wait outside the arena.

(for-macros
  (defn spaces (n) (if (< 0 n) (str " " (spaces (- n 1))) ""))

  (defn centred (text width)
    (let before (floor (/ (- width (string-length text)) 2)))
    (str (spaces before) text (spaces (- width before (string-length text)))))

  ; A kind's three letters and then its picture, row by row, in the middle of `width` by `height` cells.
  (defn tile-text (name picture width height)
    (let rows (if (pair? picture) picture (list picture)))
    (when (or (< height (length rows)) (< width (apply max (map string-length rows))))
      (raise (str "the icon of the unit " name " in game.json is too large; it has room for " height " lines of "
                  width " characters")))
    (str (substring (str (string-upcase name) "   ") 0 3)
         (centred (apply str (map (fn (row) (centred row width)) (if (zero? (mod (- height (length rows)) 2)) rows (append rows '("")))))
                  (* width height)))))

(defmacro deficons (name)
  (let cell (fn (column kind) (nth (table-column column) kind)))
  (let kinds (range 0 (constant 'UNIT-COUNT)))
  `(deftexts ,name
     ,@(map (fn (kind) (tile-text (cell 'unit-name kind) (cell 'unit-icon kind) 3 3)) kinds)
     ,@(map (fn (kind) (tile-text (cell 'unit-name kind) (cell 'unit-icon kind) 7 5)) kinds)))

(deficons ICONS)

; Added to a kind, its large picture.
(defconst LARGE KINDS)
