;;; Follows a program on the peer. Prints what one run gives, then the least CPU seconds that a run took in any batch.
(print (run))
(set time-batch (fn ()
  (let began (clock))
  (let runs 0)
  (while (< (- (clock) began) 0.1) (run) (set runs (+ runs 1)))
  (/ (- (clock) began) runs)))
(print (min (time-batch) (time-batch) (time-batch)))
