;;; Comparison and arithmetic beyond the kernel's.

(defmacro = (a b) `(is ,a ,b))
(defmacro /= (a b) `(not (is ,a ,b)))
(defmacro > (a b) `(not (<= ,a ,b)))
(defmacro >= (a b) `(not (< ,a ,b)))
(defmacro zero? (n) `(is ,n 0))

;; Rounds toward minus infinity.
(defmacro div (a b) `(floor (/ ,a ,b)))

;; Whether `bits` has any bit of `mask`.
(defmacro bit? (bits mask) `(not (is (bit-and ,bits ,mask) 0)))

(defn %lesser (a b) (if (< b a) b a))
(defn %greater (a b) (if (< a b) b a))

;; Between plain names and numbers the test is smaller and quicker than a call.
(defmacro min (first . others)
  (fold-left (fn (a b) (if (and (atom a) (atom b)) `(if (< ,b ,a) ,b ,a) `(%lesser ,a ,b))) first others))

(defmacro max (first . others)
  (fold-left (fn (a b) (if (and (atom a) (atom b)) `(if (< ,a ,b) ,b ,a) `(%greater ,a ,b))) first others))

(defn clamp (n low high) (if (< n low) low (< high n) high n))

;; The deck's code for a character.
(defmacro char (text) (string-ref text 0))
