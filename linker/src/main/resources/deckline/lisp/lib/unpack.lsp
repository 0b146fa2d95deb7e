;;; Filling blobs while the cart loads. The linker drops these functions once it has used them.

(defconst %BLOCK 25)

;; With constant places a byte takes 11 evals, and in a loop 21. Unpacking pages is most of a cart's load.
(defmacro %unpack-block (blob at block)
  (cons 'do (map (fn (i) `(blob-set! ,blob (+ ,at ,i) (string-ref ,block ,i))) (range 0 (constant '%BLOCK)))))

(defn %unpack-text (blob at text)
  (let size (string-length text))
  (let whole (- size (mod size %BLOCK)))
  (for (from 0 whole %BLOCK)
    (let start (+ at from))
    (let block (substring text from (+ from %BLOCK)))
    (%unpack-block blob start block))
  (for (i whole size)
    (blob-set! blob (+ at i) (string-ref text i))))

;; Two letters a byte, A to P, high half first.
(defn %unpack-hex (blob at text)
  (for (i 0 (string-length text) 2)
    (blob-set! blob at (- (+ (* 16 (string-ref text i)) (string-ref text (+ i 1))) (* 17 (char "A"))))
    (inc! at)))

;; Readable source holds each page as a quoted form.
(defn %store-page (page form texts)
  (let text (repr form))
  (let blob (vector-set! texts page (make-blob (string-length text))))
  (for (at 0 (blob-length blob) 200)
    (%unpack-text blob at (substring text at (+ at 200)))))
