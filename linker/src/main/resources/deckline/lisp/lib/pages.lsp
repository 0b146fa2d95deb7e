;;; The pager. A page is a function, a branch or a constant that waits as tokens in the blob %code. The linker's class
;;; Format gives the constants, and says what each token means.
;;;
;;; Code reaches a page through its socket, a pair that stands wherever the page is mentioned. At rest a socket is
;;; (macro . number), a macro call, so evaluating it overwrites it with (do . statements), the page itself.
;;; Any allocation may fail inside a game's `try`, so no step leaves a page or a socket half made.
;;; A fault can come at the deepest point of any call, so the pager keeps its state in globals, which take no stack.

(defvar %code)
(defvar %atoms)
;; A macro for each group of pages, so that sockets can share a few numbers.
(defvar %faults)
;; The statements of each loaded page, a ring of the numbers of those that can be dropped, and the room that is left.
(defvar %forms)
(defvar %ring)
(defvar %room)
;; A page in the ring has %ROUND added for each round that it is to be passed over. It earns these with its credit: the
;; times in a row that it was found to have been used. So pages that are often wanted outlast newer ones.
(defconst %ROUND 65536)
(defvar %credits)
(defconst %MOST-CREDIT 8)
;; A socket for any page, and a function that evaluates it where there are no locals.
(defvar %spare)
(defvar %run-spare)
;; The function %fetch, for code that is also linked where there is no pager.
(defvar %fetcher)

(defvar %page)
(defvar %at)
(defvar %token)
(defvar %value)
(defvar %list)
(defvar %outer)
(defvar %next-slot)
(defvar %scratch)

(defmacro %assign (variable value) `(do (set ,variable ,value) ,variable))
(defmacro %byte () '(blob-ref %code (%assign %at (+ %at 1))))
(defmacro %word () '(+ (%byte) (* 256 (%byte))))
(defmacro %character () '(char->string (%byte)))

;; From a page's entry: its weight, whether it is recursive, and whether a recursive page may be running as it loads.
(defmacro %entry (page field) `(blob-ref %code (+ (+ %INDEX ,field) (* %ENTRY ,page))))
(defmacro %weight (page) `(%entry ,page 0))

;; The studio names a page by this macro's variable plus the socket's number.
(defn %fault (first)
  (mac number
    (set %page (+ first number))
    (cons do (%fetch))))

;; The statements of page %page.
(defn %fetch () (or (vector-ref %forms %page) (%load)))

;; Puts the socket %value at rest, as page %token's.
(defn %reset ()
  (set %scratch (vector-ref %faults (div %token %GROUP)))
  (setcdr %value (vector-ref %atoms (+ %NUMBERS (mod %token %GROUP))))
  (setcar %value %scratch))

;; Evaluates the statements in %list, as page %page's.
(definline %evaluate ()
  (setcdr %spare %page)
  (setcar %spare (mac number (cons do %list)))
  (%run-spare))

;; The value of page %page.
(defn %enter ()
  (set %list (%fetch))
  (%evaluate))

;; Looks at the next page in the ring. One that has been entered has its socket reset, so that its next use shows. One
;; that has not is dropped.
(definline %age ()
  (while (<= %ROUND (%assign %token (car (cdr %ring))))
    (setcar (%assign %ring (cdr %ring)) (- %token %ROUND)))
  (set %value (vector-ref %atoms (+ %SOCKETS %token)))
  (if (and (atom (cdr %value)) (< (+ (%entry %token 1) (%entry %page 2)) 2))
      (do (vector-set! %forms %token nil)
          (set %room (+ %room (%weight %token)))
          (setcdr %ring (cdr (cdr %ring))))
      (do (%reset)
          (set %scratch (blob-ref %credits %token))
          (if (< %scratch %MOST-CREDIT) (blob-set! %credits %token (+ %scratch 1)))
          (setcar (%assign %ring (cdr %ring)) (+ %token (* (* 2 %ROUND) %scratch))))))

(definline %save ()
  (vector-set! %atoms %next-slot %value)
  (set %next-slot (+ %next-slot 1)))

;; The value of a token that is not itself a slot. %code holds each token's kind at the token's own number.
(definline %long-token ()
  (if (< (%assign %scratch (blob-ref %code %token)) %BYTE) (vector-ref %atoms (+ (* 256 %scratch) (%byte)))
      (is %scratch %BYTE) (%byte)
      (< %TEXT %scratch)
      (do (set %value %list)
          (set %list (car %outer))
          (set %outer (cdr %outer))
          (when (is %scratch %SAVED-LIST) (%save))
          %value)
      (is %scratch %WORD) (- (%word) 32768)
      (is %scratch %FAR) (vector-ref %atoms (%word))
      (do (set %value "")
          (while (/= (%assign %scratch (%character)) "")
            (set %value (string-append %value %scratch (%character) (%character) (%character))))
          %value)))

;; Builds the statements of page %page in %list, from the last item to the first.
(defn %build ()
  (set %at (+ (+ %INDEX 3) (* %ENTRY %page)))
  (set %at (+ (%word) (* 65536 (%byte)) -1))
  (while (< (%assign %token (%byte)) %END)
    (set %value (or (vector-ref %atoms %token) (%long-token)))
    (if (< %token %HEAD) (set %list (cons %value %list))
        (< %token %LAST) (do (set %list (cons (cons %value %list) (car %outer)))
                             (set %outer (cdr %outer)))
        (< %token %WRAP) (do (set %outer (cons %list %outer))
                             (set %list (list %value)))
        (< %token %TAIL) (set %list (list (cons %value %list)))
        (do (set %outer (cons %list %outer))
            (set %list %value)))))

(definline %load ()
  (setcdr %spare nil)
  (set %list nil)
  (set %outer nil)
  (while (< %SAVED %next-slot)
    (vector-set! %atoms (%assign %next-slot (- %next-slot 1)) nil))
  (while (< %room (%weight %page)) (%age))
  (blob-set! %credits %page 0)
  (%build)
  (when (is %token %END-FUNCTION)
    (set %list (list (%evaluate))))
  (set %value (- %room (%weight %page)))
  (set %outer (cons (+ %page (* %ROUND (%entry %page 3))) (cdr %ring)))
  (vector-set! %forms %page %list)
  (when (< %value %room)
    (setcdr %ring %outer)
    (set %ring %outer)
    (set %room %value))
  %list)
