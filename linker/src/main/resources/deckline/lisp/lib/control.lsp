;;; Control forms. Each expands to a flat kernel form, because nesting costs root-stack slots.

(defmacro begin body `(do ,@body))

(defmacro when (test . body) `(if ,test (do ,@body)))

(defmacro unless (test . body) `(if ,test nil (do ,@body)))

(defmacro cond clauses
  (cons 'if
        (fold-right (fn (clause later)
                      (let body (cons 'do (cdr clause)))
                      (if (is (car clause) 'else)
                          (list body)
                          (cons (car clause) (cons body later))))
                    nil
                    clauses)))

(for-macros
  ;; Calls `use` with a form that gives the value of `form` and is cheap to repeat.
  (defn with-value (form use)
    (if (atom form)
        (use form)
        (do (let value (gensym))
            `(do (let ,value ,form) ,(use value))))))

;; (case screen (BOARD …) ((HELP DEBRIEF) …) ('name …) (else …))
(defmacro case (subject . clauses)
  (with-value subject
    (fn (value)
      (let test (fn (keys)
                  (if (is keys 'else) keys
                      (or (atom keys) (is (car keys) 'quote)) `(is ,value ,keys)
                      (cons 'or (map (fn (key) `(is ,value ,key)) keys)))))
      (cons 'cond (map (fn (clause) (cons (test (car clause)) (cdr clause))) clauses)))))

(defmacro let* (bindings . body)
  `(do ,@(map (fn (binding) (cons 'let binding)) bindings) ,@body))

;; (for (i from below step) …) counts up, or down to just above `below` if the step is a negative number.
(defmacro for (range . body)
  (let counter (car range))
  (let limit (gensym))
  (let step (or (nth range 3) 1))
  `(do (let ,limit ,(nth range 2))
       (let ,counter ,(nth range 1))
       (while ,(if (and (number? step) (< step 0)) `(< ,limit ,counter) `(< ,counter ,limit))
         ,@body
         (set ,counter (+ ,counter ,step)))))

(defmacro dotimes (range . body)
  `(for (,(car range) 0 ,(nth range 1)) ,@body))

(defmacro dolist (binding . body)
  (let rest (gensym))
  `(do (let ,rest ,(nth binding 1))
       (while ,rest
         (let ,(car binding) (car ,rest))
         (set ,rest (cdr ,rest))
         ,@body)))

(defmacro str parts `(string-append ,@parts))

(for-macros
  ;; The names of each enum so far.
  (set enums nil))

;; Names the numbers from 0.
(defmacro defenum names
  (set enums (cons names enums))
  (let next -1)
  `(do (%enum ,@names)
       ,@(map (fn (name) (set next (+ next 1)) `(defconst ,name ,next)) names)))

(for-macros
  (defn quoted? (form) (and (pair? form) (is (car form) 'quote)))

  (defn template (form)
    (if (atom form) (list 'quote form)
        (is (car form) 'unquote) (nth form 1)
        (and (pair? (car form)) (is (car (car form)) 'unquote-splicing))
        (list 'append (nth (car form) 1) (template (cdr form)))
        (do (let head (template (car form)))
            (let tail (template (cdr form)))
            (if (and (quoted? head) (quoted? tail))
                (list 'quote (cons (nth head 1) (nth tail 1)))
                (list 'cons head tail))))))

(defmacro quasiquote (form) (template form))
