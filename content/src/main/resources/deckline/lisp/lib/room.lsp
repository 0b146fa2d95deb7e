;;; Work that a game can do without, such as a sound or a spoken line.

;; True during such work. The budget works out what it takes, and so does not measure it.
(defvar *sparing* nil)
(keep-names *sparing*)

;; (if-room body…) runs the body, and gives it up if the arena or the stack runs out. The game goes on either way.
;; Each use has a `try` of its own, so that the linker can tell what runs beneath which.
(defmacro if-room body
  `(do (set *sparing* t)
       (try (fn () ,@body))
       (set *sparing* nil)))
