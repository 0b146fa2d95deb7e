;;; Work that a game can do without, such as a sound or a spoken line.

;; True during such work. The budget works out what it takes, and so does not measure it.
(defvar *sparing* nil)
(keep-names *sparing*)

(defn %if-room (work)
  (set *sparing* t)
  (try work)
  (set *sparing* nil))

;; (if-room body…) runs the body, and gives it up if the arena or the stack runs out. The game goes on either way.
(defmacro if-room body
  `(%if-room (fn () ,@body)))
