;;; Core's macros and higher-order functions.
(defn run ()
  (let total 0)
  (dotimes (round 10)
    (let items (map (fn (n) (mod (* (+ n round) 37) 101)) (range 0 200)))
    (dolist (n (take (sort (filter odd? items) <) 20))
      (set total (+ total (cond ((> n 15) 2) ((= n 1) 5) (else (max n 3))))))
    (set total (+ total (fold-left + 0 items))))
  total)
