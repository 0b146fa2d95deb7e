;;; Follows a game's rules and a snapshot of their blobs.
(set copy-blob (fn (from to)
  (let at 0)
  (while (< at (blob-length from)) (blob-set! to at (blob-ref from at)) (set at (+ at 1)))
  to))
(set first-state (copy-blob *state* (make-blob (blob-length *state*))))
(set restore-state (fn () (copy-blob first-state *state*)))
