;;; Formatting, splitting and parsing lines, with errors caught and functions applied.
(defn run ()
  (let total 0)
  (dotimes (i 200)
    (let fields (split (format "%d,%s,%x" i (pad-left (str i) 5 "0") 9) ","))
    (set total (+ total (apply + (map string->number fields))))
    (if (error? (try (fn () (if (is 0 (mod i 20)) (raise "odd one out"))))) (set total (+ total 1))))
  total)
