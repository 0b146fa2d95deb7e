;;; Named fields in a blob. A blob costs one arena object however much it holds.

(for-macros
  (defn named parts (string->symbol (apply str parts)))

  ;; A word is two bytes, low first.
  (defn field-reader (blob width at)
    (if (is width 1)
        `(blob-ref ,blob ,at)
        (with-value at
          (fn (at) `(+ (blob-ref ,blob ,at) (* 256 (blob-ref ,blob (+ ,at 1))))))))

  (defn field-writer (blob width at value)
    (if (is width 1)
        `(blob-set! ,blob ,at ,value)
        `(%set-word ,blob ,at ,value)))

  (defn field-element (offset width index) `(+ ,offset (* ,width ,index)))

  (defn field-names (options)
    (let option (member ':enum options))
    (and option
         (or (car (filter (fn (names) (member (nth option 1) names)) enums))
             (raise (str "no enum has " (nth option 1))))))

  (defn field-definitions (blob name offset count width called names)
    (let index (if count '(index)))
    (let at (if count `(field-element ,offset ,width index) offset))
    `(do (%field ,blob ,name ,offset ,(or count 1) ,width ,@names)
         (defconst ,(named (string-upcase (str name)) "-AT") ,offset)
         ,(if called
              `(defn ,name ,index ,(field-reader blob width (if count (field-element offset width 'index) offset)))
              `(defmacro ,name ,index (field-reader ',blob ,width ,at)))
         (defmacro ,(named name "!") (,@index value) (field-writer ',blob ,width ,at value)))))

(defn %set-word (blob at value)
  (blob-set! blob at (mod value 256))
  (blob-set! blob (+ at 1) (div value 256))
  value)

;; (deffields *state* STATE-SIZE trace (turn :word) (health 22)) defines the blob and its size, and for each field
;; a reader (trace) or (health i), a writer (trace! v) or (health! i v), and the offset TRACE-AT.
;; With :called, as in (health 22 :called), the reader is a function: each use is smaller, and a few evals slower.
;; With :enum, as in (ending :enum RUNNING), the studio shows its values by the names of the enum that has that name.
(defmacro deffields (blob size . fields)
  (let offset 0)
  (let definitions
    (map (fn (field)
           (let options (if (pair? field) (cdr field)))
           (let width (if (member ':word options) 2 1))
           (let count (if (and options (not (member (car options) '(:word :called :enum)))) (constant (car options))))
           (let at offset)
           (set offset (+ offset (* width (or count 1))))
           (field-definitions blob (if (pair? field) (car field) field) at count width
                              (member ':called options) (field-names options)))
         fields))
  `(do ,@definitions
       (defconst ,size ,offset)
       (defvar ,blob (make-blob ,offset))))

;; Adds to a variable or a field.
(defmacro add! (place amount)
  (let write (fn (index) `(,(named (car place) "!") ,@index (+ (,(car place) ,@index) ,amount))))
  (if (atom place) `(set ,place (+ ,place ,amount))
      (cdr place) (with-value (nth place 1) (fn (index) (write (list index))))
      (write nil)))

(defmacro inc! (place) `(add! ,place 1))
(defmacro dec! (place) `(add! ,place -1))
