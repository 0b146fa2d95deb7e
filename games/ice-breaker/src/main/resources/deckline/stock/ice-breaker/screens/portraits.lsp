; The units' portraits: one for each class, from game.json, then the wreck of a removed unit.

(for-macros
  (define WRECK
    '("..........."
      "..........."
      "..........."
      "..........."
      "..........."
      "..........."
      "....#......"
      "..........."
      "..#...##..."
      "..##.###..#"
      "#####.#####"))

  ; A portrait as the column, row and length of each run of cells, then a run of no length.
  (defn portrait-runs (rows)
    (let bytes '(0 0 0))
    (dotimes (y 11)
      (dotimes (x 11)
        (when (and (lit? rows x y) (not (lit? rows (- x 1) y)))
          (set bytes (append (take (stroke-through rows x y 1 0) 3) bytes)))))
    bytes)

  (define PORTRAITS
    (map (fn (picture) (portrait-runs (if (pair? picture) picture (list picture))))
         (append (table-column 'class-portrait) (list WRECK)))))

(defmacro defportraits (name)
  `(defbytes ,name ,@(fold-left append nil PORTRAITS)))

(defmacro first-run (class)
  `(case ,class
     ,@(map (fn (index) (list index (length (fold-left append nil (take PORTRAITS index)))))
            (range 0 (length PORTRAITS)))))

(defportraits PORTRAIT-RUNS)

; Eleven cells square. The shape is the class, and the density it is drawn in is the awareness.
(defn draw-portrait (col row class state)
  (let line (case state (INVISIBLE "░░░░░░░░░░░") (SIGNATURE "▒▒▒▒▒▒▒▒▒▒▒") (else "▓▓▓▓▓▓▓▓▓▓▓")))
  (let at (first-run class))
  (while (< 0 (blob-ref PORTRAIT-RUNS (+ at 2)))
    (cell-print (+ col (blob-ref PORTRAIT-RUNS at)) (+ row (blob-ref PORTRAIT-RUNS (+ at 1))) 1 0
                (substring line 0 (blob-ref PORTRAIT-RUNS (+ at 2))))
    (add! at 3)))
