;;; Filling blobs while the cart loads. The linker drops these functions once it has used them.

(defn %unpack-text (blob at text)
  (let i (string-length text))
  (while (< 0 i)
    (dec! i)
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
