;;; Whole-container operations on vectors, matrices and hash tables.

;; Calls the action with 0, 1, … below the limit.
(set %each-index (fn (limit action)
  (let index 0)
  (while (< index limit)
    (action index)
    (set index (+ 1 index)))))

(set vector-for-each (fn (action source)
  (%each-index (vector-length source) (fn (index) (action (vector-ref source index))))))

(set vector-map (fn (transform source)
  (let result (make-vector (vector-length source)))
  (%each-index (vector-length source) (fn (index) (vector-set! result index (transform (vector-ref source index)))))
  result))

(set vector-copy (fn (source) (vector-map (fn (item) item) source)))

(set vector-fill! (fn (target value)
  (%each-index (vector-length target) (fn (index) (vector-set! target index value)))
  target))

(set vector->list (fn (source)
  (let items nil)
  (let index (- (vector-length source) 1))
  (while (<= 0 index)
    (set items (cons (vector-ref source index) items))
    (set index (- index 1)))
  items))

(set list->vector (fn (items)
  (let result (make-vector (length items)))
  (fold-left (fn (index item) (vector-set! result index item) (+ 1 index)) 0 items)
  result))

;; Calls the action with each row and column, row by row.
(set %each-cell (fn (grid action)
  (let height (matrix-rows grid))
  (let width (matrix-cols grid))
  (%each-index (* height width) (fn (index) (action (floor (/ index width)) (mod index width))))))

(set matrix-for-each (fn (action grid)
  (%each-cell grid (fn (row column) (action (matrix-ref grid row column))))))

(set matrix-map (fn (transform grid)
  (let result (make-matrix (matrix-rows grid) (matrix-cols grid)))
  (%each-cell grid (fn (row column) (matrix-set! result row column (transform (matrix-ref grid row column)))))
  result))

(set matrix-fill! (fn (grid value)
  (%each-cell grid (fn (row column) (matrix-set! grid row column value)))
  grid))

(set hash->alist (fn (table) (map (fn (key) (cons key (hash-ref table key))) (hash-keys table))))

(set hash-values (fn (table) (values (hash->alist table))))

(set hash-for-each (fn (action table)
  (for-each (fn (key) (action key (hash-ref table key))) (hash-keys table))))

(set alist->hash (fn (entries)
  (fold-left (fn (table entry) (hash-set! table (car entry) (cdr entry)) table) (make-hash-table) entries)))
