;;; Paging. A page is one form that waits as text in a blob. Evaluated, it yields a vector of its entry points.
;;; The linker turns each mention of a paged function from outside into (%page-entry n).

(defconst %MOST-PAGES 64)

(defdata %page-texts)
;; Each page's bank. One page of a bank is kept at a time.
(defdata %page-banks)
(defvar %pages-in (make-vector %MOST-PAGES))

(defn %page-out (bank)
  (dotimes (page (blob-length %page-banks))
    (if (= (blob-ref %page-banks page) bank)
        (vector-set! %pages-in page nil))))

;; The sandbox has no eval, but a macro's result is evaluated.
(defn %page-in (page)
  (%page-out (blob-ref %page-banks page))
  (vector-set! %pages-in page (apply (mac () (blob-form (vector-ref %page-texts page))) nil)))

(defn %page-entry (entry)
  (let page (mod entry %MOST-PAGES))
  (vector-ref (or (vector-ref %pages-in page) (%page-in page)) (div entry %MOST-PAGES)))
