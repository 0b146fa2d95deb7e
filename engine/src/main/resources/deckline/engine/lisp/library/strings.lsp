;;; Strings and characters. A character is a byte.

(set str string-append)

(set string? (fn (value) (is ':string (type-of value))))

(set join (fn (items separator)
  (if items
      (fold-left (fn (text item) (string-append text separator item)) (string-append (car items)) (cdr items))
      "")))

;; Splits at the separator's first character.
(set split (fn (text separator)
  (if (is 0 (string-length separator)) (list text) (string-split text (string-ref separator 0)))))

;; What a directive makes of its argument, or nil if the letter takes none.
(set %directive (fn (letter argument)
  (if (or (is letter "d") (is letter "u")) (number->string argument)
      (is letter "x") (number->string argument 16)
      (is letter "c") (char->string argument)
      (is letter "s") (string-append argument))))

(set format (fn (pattern . arguments)
  (let text "")
  (let at nil)
  (while (do (set at (string-search pattern "%")) at)
    (let letter (char->string (string-ref pattern (+ at 1))))
    (let piece (%directive letter (car arguments)))
    (if piece
        (set arguments (cdr arguments))
        (set piece (if (is letter "%") letter (string-append "%" letter))))
    (set text (string-append text (substring pattern 0 at) piece))
    (set pattern (substring pattern (+ at 2) (string-length pattern))))
  (string-append text pattern)))

(set %between? (fn (low code high) (and (<= low code) (<= code high))))

(set char-whitespace? (fn (code) (if (member code '(9 10 13 32)) t)))

(set char-digit? (fn (code) (%between? 48 code 57)))

(set char-alpha? (fn (code) (or (%between? 97 code 122) (%between? 65 code 90))))

(set char-alphanumeric? (fn (code) (or (char-digit? code) (char-alpha? code))))

(set char-upcase (fn (code) (- code (if (%between? 97 code 122) 32 0))))

(set char-downcase (fn (code) (if (%between? 65 code 90) (+ 32 code) code)))

(set %recode (fn (text change)
  (let result "")
  (%each-index (string-length text)
               (fn (index) (set result (string-append result (char->string (change (string-ref text index)))))))
  result))

(set string-upcase (fn (text) (%recode text char-upcase)))

(set string-downcase (fn (text) (%recode text char-downcase)))

(set string-repeat (fn (text times)
  (let result "")
  (while (< 0 times)
    (set result (string-append result text))
    (set times (- times 1)))
  result))

;; What fills the text out to the width, or nil if it is wide enough.
(set %padding (fn (caller text width options)
  (let filler (if options (car options) " "))
  (if (not (is 1 (string-length filler))) (raise (string-append caller ": pad must be one character")))
  (let missing (- width (string-length text)))
  (if (< 0 missing) (string-repeat filler missing))))

(set pad-left (fn (text width . options)
  (let padding (%padding "pad-left" text width options))
  (if padding (string-append padding text) text)))

(set pad-right (fn (text width . options)
  (let padding (%padding "pad-right" text width options))
  (if padding (string-append text padding) text)))

(set string-prefix? (fn (text prefix) (is prefix (substring text 0 (string-length prefix)))))

(set string-suffix? (fn (text suffix)
  (let end (string-length text))
  (is suffix (substring text (- end (string-length suffix)) end))))

(set string-contains? (fn (text part) (if (string-search text part) t)))
