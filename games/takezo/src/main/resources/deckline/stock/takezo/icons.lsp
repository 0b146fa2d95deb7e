; The units' icons, from game.json. Each kind has one, of 3 x 3 cells, which the larger tiles show at twice the size.

(for-macros
  (defn spaces (n) (if (< 0 n) (str " " (spaces (- n 1))) ""))

  (defn centred (text width)
    (let before (floor (/ (- width (string-length text)) 2)))
    (str (spaces before) text (spaces (- width before (string-length text)))))

  ; `rows` in the middle of `width` by `height` cells.
  (defn padded (rows width height)
    (let above (floor (/ (- height (length rows)) 2)))
    (map (fn (i) (centred (or (and (<= above i) (nth rows (- i above))) "") width)) (range 0 height)))

  ; Whether a quarter of one of a row's cells is lit. `x` counts half cells.
  (defn quarter-lit? (row x lower)
    (let glyph (and (<= 0 x) (< x 6) (substring row (floor (/ x 2)) (+ (floor (/ x 2)) 1))))
    (member glyph (list "█" (if lower "▄" "▀") (if (is (mod x 2) 0) "▌" "▐"))))

  ; The upper or lower half of a row, doubled, and moved half a cell so that it is centred in seven.
  (defn doubled-row (row lower)
    (apply string-append
           (map (fn (x)
                  (let left (quarter-lit? row (- x 1) lower))
                  (if (quarter-lit? row x lower) (if left "█" "▐") (if left "▌" " ")))
                (range 0 7))))

  ; Only blocks can be doubled. An icon with any other character keeps its size.
  (defn enlarged (icon)
    (let text (apply str icon))
    (if (every? (fn (i) (member (substring text i (+ i 1)) '(" " "█" "▀" "▄" "▌" "▐"))) (range 0 9))
        (fold-right (fn (row later) (cons (doubled-row row nil) (cons (doubled-row row t) later))) nil icon)
        (padded icon 7 6)))

  (defn both-sizes (name icon)
    (let rows (if (pair? icon) icon (list icon)))
    (when (or (< 3 (length rows)) (< 3 (apply max (map string-length rows))))
      (raise (str "the icon of the unit " name " in game.json is too large; it has room for 3 lines of 3 characters")))
    (append (padded rows 3 3) (enlarged (padded rows 3 3)))))

; For each kind, the three rows of its icon and then the six of the large one, and apart from those its three letters.
(defmacro deficons (rows tags)
  (let names (table-column 'unit-name))
  `(do (deftexts ,rows
         ,@(fold-right (fn (i later) (append (both-sizes (nth names i) (nth (table-column 'unit-icon) i)) later))
                       nil
                       (range 0 (length names))))
       (deftexts ,tags ,@(map (fn (name) (substring (str (string-upcase name) "   ") 0 3)) names))))
(deficons ICON-ROWS KIND-TAGS)

; Centres a kind's icon on a column, from `row` down. `ink` is 0 on a solid tile.
(defn draw-icon (which large middle row ink)
  (let first (+ (* 9 which) (if large 3 0)))
  (add! middle (if large -3 -1))
  (for (at first (+ first (if large 6 3)))
    (cell-print middle row ink (- 1 ink) (text-of ICON-ROWS at))
    (inc! row)))
