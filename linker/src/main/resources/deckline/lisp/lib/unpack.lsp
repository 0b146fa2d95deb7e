;;; What runs only while the cart loads. The linker drops these functions once it has used them.

(defn %unpack (blob at bytes)
  (while bytes
    (blob-set! blob at (car bytes))
    (inc! at)
    (set bytes (cdr bytes))))

;; The next three set up lib/pages.lsp, in this order.
(defn %unpack-sockets (slots pages room)
  (set %atoms (make-vector slots))
  (set %forms (make-vector pages))
  (set %room room)
  (set %ring (list 0))
  (setcdr %ring %ring)
  (set %spare (cons %fault 0))
  (set %run-spare (apply (mac () (list fn nil %spare)) nil))
  (set %next-slot %SOCKETS)
  (dotimes (page pages)
    (set %value (cons %fault page))
    (%save)))

(defn %unpack-values (values)
  (dolist (value values)
    (set %value value)
    (%save)))

;; `aliases` has the slot for which each token stands. Page 0 saves the lists that pages share, and needs only the banks.
(defn %unpack-dictionary (aliases)
  (%unpack-aliases aliases)
  (set %page 0)
  (%build)
  (%unpack-aliases aliases)
  (set %next-slot %SAVED))

(definline %unpack-aliases (aliases)
  (let token 0)
  (dolist (slot aliases)
    (vector-set! %atoms token (vector-ref %atoms slot))
    (inc! token)))
