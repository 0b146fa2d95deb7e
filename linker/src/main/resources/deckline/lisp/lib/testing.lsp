;;; Tests in Lisp. The studio includes this for each *.test.lsp, and runs each test in a fresh context.

(for-macros (set *test-forms* nil))

(defmacro deftest (name . body)
  (set *test-forms* (cons `(cons ,name (fn () ,@body)) *test-forms*))
  nil)

(defmacro %all-tests ()
  (cons 'list (reverse *test-forms*)))

;; Each test as (name . function). A body is expanded only when it is linked, so by then this sees every test.
(defn all-tests () (%all-tests))
(expose all-tests)
(export all-tests)

(defmacro check (form)
  `(unless ,form (raise (str "failed: " ,(repr form)))))

(defn same? (a b)
  (while (and (not (atom a)) (not (atom b)) (same? (car a) (car b)))
    (set a (cdr a))
    (set b (cdr b)))
  (is a b))

(defn %check-is (actual expected text)
  (unless (same? actual expected)
    (raise (str "got " (repr actual) ", not " (repr expected) ", from " text))))

;; Lists are compared by their contents.
(defmacro check-is (actual expected)
  `(%check-is ,actual ,expected ,(repr actual)))
