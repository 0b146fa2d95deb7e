;;; Measures timing.weights. Each trial is mostly one kind of work. The exporter has counted all the work of each, so
;;; their times give as many equations as there are weights.

;; For each weight in turn, a list of its name and then of the work that its trial does, by kind.
(defdata *trial-work*)

(defenum EVALS STEPS ALLOCATIONS COLLECTIONS SYMBOLS BYTES-READ BYTES-WRITTEN NUMBERS KINDS)

(defconst SAMPLE-LINE "A LINE OF TEXT AS A CART MIGHT DRAW IT")
(defconst TREES-ROOM 1500)
(defconst TIGHT-ROOM 2000)
(defconst TREE-OBJECTS 7)
(defconst SOLVER-PASSES 150)

(defvar *ballast* nil)

;; A list of uneven shape, as code is, so that the processor cannot guess its way through. It takes about TREE-OBJECTS.
(defn grow-tree ()
  (let tree nil)
  (dotimes (branch (+ 1 (rand-int 5)))
    (let shape (rand-int 3))
    (set tree (cons (if (is shape 0) 'leaf (is shape 1) (+ branch 0.5) (list 'leaf 'leaf)) tree)))
  tree)

(defn grow-trees (objects)
  (let trees nil)
  (dotimes (tree (div objects TREE-OBJECTS))
    (set trees (cons (grow-tree) trees)))
  trees)

;; Replaces trees here and there, as a cart replaces its pages of code, which leaves the arena in pieces.
(defn regrow (trees count)
  (let rest trees)
  (dotimes (tree count)
    (set rest (or (cdr (cdr (cdr rest))) (cdr trees)))
    (if (< (rand) 0.5) (set rest (or (cdr rest) trees)))
    (setcar rest (grow-tree))))

(defn evaluate (trees)
  (while trees
    (let tree (car trees))
    (while tree
      (if (atom (car tree))
          (or (is (car tree) 'leaf) (< (car tree) 2) (not (cdr tree)))
          (and (cdr tree) (is (car (car tree)) (car (cdr tree)))))
      (set tree (cdr tree)))
    (set trees (cdr trees))))

;; Runs the body with this many more variables in the way of each name.
(defmacro beneath-variables (count . body)
  (let names (map (fn (n) (gensym)) (range 0 count)))
  `(apply (fn ,names ,@body) nil))

(defn look-up (trees)
  (beneath-variables 16
    (dotimes (pass 40)
      (let rest trees)
      (while rest
        (if (is trees trees) (is trees trees))
        (set rest (cdr rest))))))

(defn run-trial (kind trees)
  (case kind
    (EVALS (dotimes (pass 25) (evaluate trees)))
    (STEPS (look-up trees))
    (ALLOCATIONS (regrow trees 3000))
    (COLLECTIONS (regrow *ballast* 1500))
    (SYMBOLS (dotimes (pass 300) (string->symbol "if") (string->symbol "blob-ref")))
    (BYTES-READ (dotimes (pass 3000) (string-search SAMPLE-LINE "DRAW")))
    (BYTES-WRITTEN (dotimes (pass 1500) (string-append SAMPLE-LINE "!")))
    (NUMBERS (dotimes (pass 3000) (number->string pass)))))

;; A vector of each trial's least time in so many rounds.
(defn time-trials (rounds)
  (let times (make-vector KINDS nil))
  (dotimes (round rounds)
    ;; Every round must do the same work as the one that the exporter counted.
    (set-seed! 1)
    (let trees (grow-trees TREES-ROOM))
    (dotimes (kind KINDS)
      (set *ballast* (if (is kind COLLECTIONS) (grow-trees (- *free-objects* TREES-ROOM TIGHT-ROOM))))
      (let began (clock))
      (run-trial kind trees)
      (let seconds (- (clock) began))
      (vector-set! times kind (min seconds (or (vector-ref times kind) seconds)))
      (yield)))
  times)

;; Corrects each weight in turn by what its own trial's time leaves unexplained, until they settle.
(defn solve-weights (trials times seconds-an-eval)
  (let weights (make-vector KINDS 0))
  (dotimes (pass SOLVER-PASSES)
    (let kind 0)
    (dolist (trial trials)
      (let left (/ (vector-ref times kind) seconds-an-eval))
      (let own 1)
      (let other 0)
      (dolist (amount (cdr trial))
        (if (is other kind) (set own amount) (set left (- left (* amount (vector-ref weights other)))))
        (inc! other))
      (vector-set! weights kind (max 0 (/ left own)))
      (inc! kind)))
  weights)

(defn show-weights (row times seconds-an-eval)
  (let trials (or (blob-form *trial-work*) (raise "the trials did not fit")))
  (let weights (solve-weights trials times seconds-an-eval))
  (say 2 row "timing.weights")
  (let kind 0)
  (dolist (trial trials)
    (say (+ 19 (* 20 (mod kind 4))) (+ row (div kind 4))
         (str (car trial) " = " (/ (round (* 100 (vector-ref weights kind))) 100)))
    (inc! kind)))
