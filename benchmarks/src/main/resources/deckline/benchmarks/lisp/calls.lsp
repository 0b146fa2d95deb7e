;;; Recursive calls on numbers.
(set fib (fn (n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2))))))
(set run (fn () (fib 22)))
