;;; The few list functions that carts need. They are our own, so that their cost does not depend on the firmware.

(defn nth (items index)
  (while (< 0 index)
    (set items (cdr items))
    (dec! index))
  (car items))

(defn length (items)
  (let count 0)
  (while items
    (set items (cdr items))
    (inc! count))
  count)

(defn %reverse-onto (items result)
  (while items
    (set result (cons (car items) result))
    (set items (cdr items)))
  result)

(definline reverse (items) (%reverse-onto items nil))

(defn append (front back) (%reverse-onto (reverse front) back))

(defn member (wanted items)
  (while (and items (/= (car items) wanted))
    (set items (cdr items)))
  items)

(defn assoc (key pairs)
  (while (and pairs (/= (car (car pairs)) key))
    (set pairs (cdr pairs)))
  (car pairs))
