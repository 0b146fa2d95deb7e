;;; The pager. A page is a function, a branch or a constant that waits as tokens in the blob %code.
;;;
;;; Code reaches a page through its socket, a pair that stands wherever the page is mentioned. At rest a socket is
;;; (%fault . number), a macro call, so evaluating it overwrites it with the page's form. Resetting it drops the page.
;;; A fault can come at the deepest point of any call, so the pager keeps its state in globals, which take no stack.

;; The linker's class Format gives the constants, and says what each token means. For a token that is longer than a
;; byte, %code holds at the token's own number the first one-byte token with the same use.
(defvar %code)
(defvar %atoms)
;; The form of each loaded page, and a ring of their numbers, in which page 0 always stays.
(defvar %forms)
(defvar %ring)
(defvar %room)
;; A socket for any page, and a function that evaluates it where there are no locals.
(defvar %spare)
(defvar %run-spare)

(defvar %page)
(defvar %at)
(defvar %token)
(defvar %value)
(defvar %list)
(defvar %outer)
(defvar %next-slot)
(defvar %scratch)

(defvar %fault
  (mac page
    (set %page page)
    (or (vector-ref %forms page) (%load))))

;; The value of page %page.
(defn %enter ()
  (setcar %spare %fault)
  (setcdr %spare %page)
  (%run-spare))

(definline %weight (page) (blob-ref %code (+ %INDEX (* 4 page))))

(defn %byte ()
  (set %at (+ %at 1))
  (blob-ref %code %at))

(defn %word () (+ (%byte) (* 256 (%byte))))

(defn %character () (char->string (%byte)))

;; One step round the ring. A page's socket is reset on one round, and the page is dropped on the next unless it has
;; been entered since.
(defn %age ()
  (set %token (car (cdr %ring)))
  (set %value (vector-ref %atoms (+ %SOCKETS %token)))
  (set %scratch (%weight %token))
  (if (and (is (car %value) %fault) (< 0 %scratch))
      (do (vector-set! %forms %token nil)
          (set %room (+ %room %scratch))
          (setcdr %ring (cdr (cdr %ring))))
      (do (setcar %value %fault)
          (setcdr %value %token)
          (set %ring (cdr %ring)))))

(defn %long-token ()
  (if (< %token %BYTE) (set %value (vector-ref %atoms (+ (vector-ref %atoms %token) (%byte))))
      (< %token %WORD) (set %value (%byte))
      (< %token %FAR) (set %value (- (%word) 32768))
      (< %token %TEXT) (set %value (vector-ref %atoms (%word)))
      (< %token %LIST)
      (do (set %value "")
          (set %scratch (%character))
          (while (/= %scratch "")
            (set %value (string-append %value %scratch (%character) (%character) (%character)))
            (set %scratch (%character))))
      (do (set %value %list)
          (set %list (car %outer))
          (set %outer (cdr %outer))
          (when (<= %SAVED-LIST %token) (%save))))
  (set %token (blob-ref %code %token)))

(defn %save ()
  (vector-set! %atoms %next-slot %value)
  (set %next-slot (+ %next-slot 1)))

;; Builds the form of page %page in %list, from its last item to its first.
(defn %build ()
  (set %at (+ %INDEX (* 4 %page)))
  (set %at (+ (%word) (* 65536 (%byte))))
  (set %token (blob-ref %code %at))
  (while (< %token %END)
    (if (< %token %BANKS) (set %value (vector-ref %atoms %token)) (%long-token))
    (if (< %token %HEAD) (set %list (cons %value %list))
        (< %token %LAST) (do (set %list (cons (cons %value %list) (car %outer)))
                             (set %outer (cdr %outer)))
        (< %token %WRAP) (do (set %outer (cons %list %outer))
                             (set %list (list %value)))
        (< %token %TAIL) (set %list (list (cons %value %list)))
        (do (set %outer (cons %list %outer))
            (set %list %value)))
    (set %token (%byte))))

(defn %load ()
  (setcdr %spare nil)
  (set %list nil)
  (set %outer nil)
  (while (< %SAVED %next-slot)
    (set %next-slot (- %next-slot 1))
    (vector-set! %atoms %next-slot nil))
  (while (< %room (%weight %page)) (%age))
  (%build)
  (setcdr %ring (cons %page (cdr %ring)))
  (set %ring (cdr %ring))
  (set %room (- %room (%weight %page)))
  (vector-set! %forms %page %list)
  (if (is %token %END-FUNCTION)
      (vector-set! %forms %page (list quote (%enter)))
      %list))
