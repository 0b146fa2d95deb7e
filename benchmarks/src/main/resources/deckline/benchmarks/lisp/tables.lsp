;;; Counting words in a hash table.
(set words (string-split "cut the ice before the sweep lands and the trace runs out before the link" 32))
(set run (fn ()
  (let counts (make-hash-table))
  (let round 0)
  (while (< round 500)
    (let remaining words)
    (while remaining
      (hash-set! counts (car remaining) (+ 1 (hash-ref counts (car remaining) 0)))
      (if (not (hash-has? counts (mod round 50))) (hash-set! counts (mod round 50) round))
      (set remaining (cdr remaining)))
    (set round (+ round 1)))
  (+ (hash-ref counts "the") (hash-count counts))))
