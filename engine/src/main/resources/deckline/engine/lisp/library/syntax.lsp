;;; Core's macros, and errors.
;;;
;;; In every Core file, a definition is a (set NAME …) that starts a line, and its value is a fn, a mac, a number or
;;; another name. Bodies use no macros, and loop where they could recurse, because the root stack is small.
;;; Expansions have the shapes that the deck's have, so that a program's own code costs no less here than there.

(set %definition (fn (name value) (list 'do (list 'set name value) name)))

(set defn (mac (name params . body) (%definition name (cons 'fn (cons params body)))))

(set defmacro (mac (name params . body) (%definition name (cons 'mac (cons params body)))))

(set define (mac (target . body)
  (if (atom target)
      (%definition target (car body))
      (%definition (car target) (cons 'fn (cons (cdr target) body))))))

(set defvar (mac (name value) (list 'if (list 'bound? (list 'quote name)) name (%definition name value))))

(set begin (mac body (cons 'do body)))

(set when (mac (test . body) (list 'if test (cons 'do body) nil)))

(set unless (mac (test . body) (list 'if test nil (cons 'do body))))

;; Nested ifs for the clauses up to the first else. test-of makes a test from the head of a clause.
(set %branches (fn (clauses test-of)
  (let root (list nil))
  (let hole root)
  (while clauses
    (let head (car (car clauses)))
    (let body (cons 'do (cdr (car clauses))))
    (set clauses (cdr clauses))
    (if (is head 'else)
        (do (setcar hole body) (set clauses nil))
        (do (let otherwise (list nil))
            (setcar hole (cons 'if (cons (test-of head) (cons body otherwise))))
            (set hole otherwise))))
  (car root)))

(set cond (mac clauses (%branches clauses (fn (test) test))))

(set case (mac (subject . clauses)
  (let held (gensym))
  (let matches (fn (datum) (list 'is held (list 'quote datum))))
  (list 'do
        (list 'let held subject)
        (%branches clauses (fn (data) (cons 'or (map matches (if (atom data) (list data) data))))))))

;; For each (name value), the form (operator name value).
(set %each-binding (fn (operator bindings)
  (map (fn (binding) (list operator (car binding) (car (cdr binding)))) bindings)))

(set let* (mac (bindings . body) (cons 'do (append (%each-binding 'let bindings) body))))

(set letrec (mac (bindings . body)
  (let declarations (map (fn (binding) (list 'let (car binding) nil)) bindings))
  (cons 'do (append declarations (append (%each-binding 'set bindings) body)))))

(set dotimes (mac (header . body)
  (let limit (gensym))
  (let counter (car header))
  (let step (list 'set counter (list '+ counter 1)))
  (list 'do
        (list 'let limit (car (cdr header)))
        (list 'let counter 0)
        (list 'while (list '< counter limit) (cons 'do body) step))))

(set dolist (mac (header . body)
  (let remaining (gensym))
  (let take-item (list 'let (car header) (list 'car remaining)))
  (let step (list 'set remaining (list 'cdr remaining)))
  (list 'do
        (list 'let remaining (car (cdr header)))
        (list 'while remaining (cons 'do (cons take-item body)) step))))

(set prog1 (mac (form . others)
  (let result (gensym))
  (list 'do (list 'let result form) (cons 'do others) result)))

(set %append append)

(set %template (fn (template)
  (if (atom template) (list 'quote template)
      (is (car template) 'unquote) (car (cdr template))
      (do (let root (list nil))
          (let hole root)
          (while (not (atom template))
            (let item (car template))
            (let others (list nil))
            (setcar hole (if (and (not (atom item)) (is (car item) 'unquote-splicing))
                             (cons '%append (cons (car (cdr item)) others))
                             (cons 'cons (cons (%template item) others))))
            (set hole others)
            (set template (cdr template)))
          (setcar hole (list 'quote template))
          (car root)))))

(set quasiquote (mac (template) (%template template)))

(set macroexpand (fn (form)
  (let previous (list form))
  (while (not (is form previous))
    (set previous form)
    (set form (macroexpand-1 form)))
  form))

(set error (fn (message) (cons ':error message)))

(set error? (fn (value) (if (atom value) nil (is (car value) ':error))))

(set error-message (fn (failure) (cdr failure)))

;; A statement that binds result to what the body returns, or to its error.
(set %attempt (fn (result body) (list 'let result (list 'try (cons 'fn (cons nil body))))))

(set ignore-errors (mac body
  (let result (gensym))
  (list 'do (%attempt result body) (list 'if (list 'error? result) nil result))))

(set unwind-protect (mac (form . cleanup)
  (let result (gensym))
  (let raise-again (list 'raise (list 'error-message result)))
  (list 'do (%attempt result (list form)) (cons 'do cleanup) (list 'if (list 'error? result) raise-again result))))

;; Errors have no classes, so the first handler takes them all.
(set condition-case (mac (name form . handlers)
  (let result (gensym))
  (let handler (if handlers (cons 'do (cons (list 'let name result) (cdr (car handlers)))) result))
  (list 'do (%attempt result (list form)) (list 'if (list 'error? result) handler result))))
