; Pieces that several screens draw: the units' portraits, the trace graph and the footer.

(defconst SOLID-FRAME "██████")
(defconst DENSITIES "░▒▓")

(for-macros
  (define PORTRAITS
    '(("..#........"
       "..#.....##."
       ".#########."
       ".#########."
       ".#..###..#."
       ".#..###.##."
       ".#########."
       ".##.#.#.##."
       ".#########."
       "..##...##.."
       ".###...##..")
      (".....#....."
       "....###...."
       "..#######.."
       ".###...###."
       "###..#..###"
       "##..###..##"
       "###..#..###"
       ".###...###."
       "..#######.."
       "....###...."
       ".....#.....")
      ("#.........#"
       "##.......##"
       "###.....###"
       "###########"
       "###########"
       "#..#####..#"
       "##..###..##"
       ".#########."
       "..#######.."
       "...##.##..."
       "....###....")
      ("..#######.."
       ".#########."
       "###########"
       "##...#...##"
       "##...#...##"
       "###########"
       "#####.#####"
       ".###...###."
       "..#######.."
       "..#.#.#.#.."
       "..#.#.#.#..")
      ("..........."
       "..........."
       "..........."
       "..........."
       "..........."
       "..........."
       "....#......"
       "..........."
       "..#...##..."
       "..##.###..#"
       "#####.#####")))

  (define PORTRAIT-BYTES 96)

  ; A portrait as the column, row and length of each run of cells, then zeros.
  (defn portrait-runs (rows)
    (let bytes nil)
    (dotimes (y 11)
      (dotimes (x 11)
        (when (and (lit? rows x y) (not (lit? rows (- x 1) y)))
          (set bytes (append (take (stroke-through rows x y 1 0) 3) bytes)))))
    (append bytes (map (fn (i) 0) (range (length bytes) PORTRAIT-BYTES)))))

(defmacro defportraits (name)
  `(defbytes ,name ,@(fold-left append nil (map portrait-runs PORTRAITS))))

(defmacro first-run (class)
  `(* ,class ,PORTRAIT-BYTES))

(defportraits PORTRAIT-RUNS)

; Eleven cells square. The shape is the class, and the density it is drawn in is the awareness.
(defn draw-portrait (col row class state)
  (let line (repeat-glyph (glyph-at DENSITIES state) 11))
  (let at (first-run class))
  (while (< 0 (blob-ref PORTRAIT-RUNS (+ at 2)))
    (cell-print (+ col (blob-ref PORTRAIT-RUNS at)) (+ row (blob-ref PORTRAIT-RUNS (+ at 1))) 1 0
                (substring line 0 (blob-ref PORTRAIT-RUNS (+ at 2))))
    (add! at 3)))

; Text that is inverted while `lit`.
(defn draw-marked (col row lit text)
  (if lit (draw-inverse col row text) (draw-text col row text)))

; Large lettering, cut out of a block `width` columns wide while `lit`.
(defn draw-plate (col row width lit text)
  (when lit
    (half-block-rect (- col 1) (- (row->half row) 1) (+ width 2) 9 t))
  (draw-letters col (row->half row) 1 (not lit) text))

; The status echo, and under it a large line on each side.
(defn draw-footer (left right)
  (draw-erase 0 66 SCREEN-COLUMNS 5)
  (draw-text 1 66 (clip-text (str "▶ " *echo*) 127))
  (draw-big 1 67.5 1 left)
  (draw-big-right 126 67.5 right))

; The trace over the last `width` beats, as bars `pitch` wide and up to `height` tall, on half-block line `base`.
(defn draw-trace-graph (col base width height pitch)
  (half-block-rect col base width 1 t)
  (let last (beats))
  (for (beat (max 0 (- last width)) last)
    (let bar (min height (ceil (/ (* height (history (mod beat HISTORY-BEATS))) (tuned TRACE-LIMIT)))))
    (half-block-rect col (- base bar) pitch bar t)
    (add! col pitch)))
