(defenum RED GREEN BLUE)
(deffields *record* RECORD-SIZE flag (total :word) (cells (+ BLUE 1)) (scores 2 :word))
(defbytes PRIMES 2 3 (+ 2 3) "\a" "░")
(deftexts WORDS "one" "" "three é")

(defn colour-name (colour)
  (case colour (RED "red") ((GREEN BLUE) "cool") ('none "none") (else "other")))

(deftest "case matches constants, groups and quoted symbols"
  (check-is (list (colour-name 0) (colour-name 2) (colour-name 'none) (colour-name 7)) '("red" "cool" "none" "other")))

(deftest "cond takes the first true clause, and is nil with none"
  (let n 2)
  (set n (+ n 1))
  (check-is (cond ((= n 1) 'a) ((> n 2) 'b) ((> n 1) 'c)) 'b)
  (check-is (cond ((= n 1) 'a)) nil))

(deftest "for counts up and down, and reads its limit once"
  (let seen nil)
  (let limit 3)
  (for (i 0 limit) (set limit 9) (set seen (cons i seen)))
  (for (i 6 2 -2) (set seen (cons i seen)))
  (check-is (reverse seen) '(0 1 2 6 4)))

(deftest "fields lie one after another, and words hold sixteen bits"
  (total! 65535)
  (cells! 2 9)
  (scores! 1 300)
  (add! (scores (- 2 1)) 300)
  (inc! (flag))
  (check-is (list RECORD-SIZE CELLS-AT (flag) (total) (cells 2) (scores 0) (scores 1)) '(10 3 1 65535 9 0 600)))

(deftest "constant bytes and texts arrive in the deck's code page"
  (check-is (list (blob-length PRIMES) (blob-ref PRIMES 2) (blob-ref PRIMES 4)) '(5 5 165))
  (check-is (list (text-of WORDS 0) (text-of WORDS 1)) '("one" ""))
  (check-is (string-ref (text-of WORDS 2) 6) (char "é")))

(deftest "blob-text rebuilds text of any length"
  (dolist (size '(0 1 4 191 192 193 1000))
    (check-is (string-length (blob-text (make-blob size 65))) size)))

(deftest "templates splice"
  (let middle (list 2 3))
  (check-is `(1 ,@middle ,(length middle) (x)) '(1 2 3 2 (x))))

(deftest "min, max and clamp evaluate each argument once"
  (let calls 0)
  (let next (fn () (inc! calls) calls))
  (check-is (list (min (next) 5 (next)) (max 0 (next)) (clamp (next) 0 2) calls) '(1 3 2 4)))

(deftest "list searches"
  (check-is (list (member 2 '(1 2 3)) (assoc 'b '((a 1) (b 2))) (assoc 'c '((a 1))) (nth '(a b) 1))
            '((2 3) (b 2) nil b)))
