;;; Comparison and numbers.

(set pi 3.14159265)

(set tau 6.28318531)

(set number? (fn (value) (is ':number (type-of value))))

(set = (fn (left right) (is left right)))

(set == (fn (left right) (is left right)))

(set /= (fn (left right) (if (is left right) nil t)))

;; Negations, not mirror images: on the deck, both are true of NaN.
(set > (fn (left right) (if (<= left right) nil t)))

(set >= (fn (left right) (if (< left right) nil t)))

(set zero? (fn (number) (is 0 number)))

(set positive? (fn (number) (< 0 number)))

(set negative? (fn (number) (< number 0)))

(set even? (fn (number) (is 0 (mod number 2))))

(set odd? (fn (number) (not (is 0 (mod number 2)))))

(set min (fn (least . others)
  (while others
    (let other (car others))
    (set least (if (< other least) other least))
    (set others (cdr others)))
  least))

(set max (fn (most . others)
  (while others
    (let other (car others))
    (set most (if (< most other) other most))
    (set others (cdr others)))
  most))
