;;; Lists, association lists and properties.
;;; Most lists are built front to back: `end` is the last pair so far, and `start` a spare pair before the first.

(set nil? (fn (value) (is value nil)))

(set pair? (fn (value) (not (atom value))))

(set symbol? (fn (value) (is ':symbol (type-of value))))

(set fn? (fn (value) (is ':fn (type-of value))))

(set equal? (fn (left right)
  (while (and (not (is left right)) (not (atom left)) (not (atom right)) (equal? (car left) (car right)))
    (set left (cdr left))
    (set right (cdr right)))
  (if (is left right) 1)))

(set length (fn (items)
  (let total 0)
  (while items
    (set items (cdr items))
    (set total (+ 1 total)))
  total))

(set nth (fn (items index)
  (while (< 0 index)
    (set index (- index 1))
    (set items (cdr items)))
  (car items)))

(set last (fn (items)
  (let others (cdr items))
  (while others
    (set items others)
    (set others (cdr others)))
  (car items)))

(set drop (fn (items amount)
  (while (if items (< 0 amount))
    (set amount (- amount 1))
    (set items (cdr items)))
  items))

(set take (fn (items amount)
  (let start (list nil))
  (let end start)
  (while (if items (< 0 amount))
    (setcdr end (list (car items)))
    (set end (cdr end))
    (set items (cdr items))
    (set amount (- amount 1)))
  (cdr start)))

(set %reverse-onto (fn (items tail)
  (while items
    (set tail (cons (car items) tail))
    (set items (cdr items)))
  tail))

(set reverse (fn (items) (%reverse-onto items nil)))

(set append (fn (items tail)
  (let start (list nil))
  (let end start)
  (while items
    (setcdr end (list (car items)))
    (set end (cdr end))
    (set items (cdr items)))
  (setcdr end tail)
  (cdr start)))

;; Counts down from the limit, so a fractional limit decides the fractions.
(set range (fn (from limit)
  (let numbers nil)
  (while (do (set limit (- limit 1)) (<= from limit))
    (set numbers (cons limit numbers)))
  numbers))

(set member (fn (wanted items)
  (while (and items (not (is wanted (car items))))
    (set items (cdr items)))
  items))

(set map (fn (transform items)
  (let start (list nil))
  (let end start)
  (while items
    (let item (car items))
    (setcdr end (cons (transform item) nil))
    (set end (cdr end))
    (set items (cdr items)))
  (cdr start)))

(set filter (fn (keep? items)
  (let start (list nil))
  (let end start)
  (while items
    (let item (car items))
    (if (keep? item) (do (setcdr end (list item)) (set end (cdr end))))
    (set items (cdr items)))
  (cdr start)))

(set remove (fn (discard? items) (filter (fn (item) (if (discard? item) nil t)) items)))

(set for-each (fn (action items)
  (while items
    (let item (car items))
    (action item)
    (set items (cdr items)))))

(set fold-left (fn (combine result items)
  (while items
    (let item (car items))
    (set result (combine result item))
    (set items (cdr items)))
  result))

(set fold-right (fn (combine result items)
  (set items (reverse items))
  (while items
    (let item (car items))
    (set result (combine item result))
    (set items (cdr items)))
  result))

(set find (fn (wanted? items)
  (while (and items (not (wanted? (car items))))
    (set items (cdr items)))
  (car items)))

(set any? (fn (test items)
  (let answer nil)
  (while (and items (do (set answer (test (car items))) (not answer)))
    (set items (cdr items)))
  answer))

(set every? (fn (test items)
  (while (and items (test (car items)))
    (set items (cdr items)))
  (if items nil 1)))

(set count (fn (test items)
  (let total 0)
  (while items
    (let item (car items))
    (set total (if (test item) (+ 1 total) total))
    (set items (cdr items)))
  total))

;; Merges two sorted lists by relinking their pairs. Of equal items, the left one comes first.
(set %interleave (fn (left right before?)
  (let start (list nil))
  (let end start)
  (while (and left right)
    (let early (car left))
    (let late (car right))
    (if (before? late early)
        (do (setcdr end right) (set right (cdr right)))
        (do (setcdr end left) (set left (cdr left))))
    (set end (cdr end)))
  (setcdr end (or left right))
  (cdr start)))

;; A stable merge sort. Each pass joins neighbouring runs in place.
(set sort (fn (items before?)
  (let runs (map list items))
  (while (cdr runs)
    (let at runs)
    (while (cdr at)
      (setcar at (%interleave (car at) (car (cdr at)) before?))
      (setcdr at (cdr (cdr at)))
      (set at (cdr at))))
  (car runs)))

(set %entries-from (fn (key entries)
  (while (and entries (not (and (is key (car (car entries))) (car entries))))
    (set entries (cdr entries)))
  entries))

(set assoc (fn (key entries) (car (%entries-from key entries))))

(set has? (fn (key entries) (if (%entries-from key entries) t)))

(set get (fn (key entries . fallback)
  (let entry (assoc key entries))
  (if entry (cdr entry) (car fallback))))

;; A copy in which the key's first entry is replaced, or the same list with a new entry in front.
(set put (fn (key value entries)
  (let copy (append entries nil))
  (let at copy)
  (while (and at (not (is key (car (car at)))))
    (set at (cdr at)))
  (if at
      (do (setcar at (cons key value)) copy)
      (cons (cons key value) entries))))

(set keys (fn (entries) (map car entries)))

(set values (fn (entries) (map cdr entries)))

(set merge (fn (base overrides)
  (fold-left (fn (entries entry) (put (car entry) (cdr entry) entries)) base overrides)))

(set %plists nil)

(set get-prop (fn (owner key) (get key (get owner %plists))))

(set put-prop (fn (owner key value)
  (if (not (has? owner %plists)) (set %plists (cons (list owner) %plists)))
  (let record (assoc owner %plists))
  (if (not (has? key (cdr record))) (setcdr record (cons (list key) (cdr record))))
  (setcdr (assoc key (cdr record)) value)
  value))
