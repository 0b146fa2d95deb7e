;;; Tries each of the firmware's calls, as the studio's carts would make it, and tries the cart's save.

;; For each call, the profile's name for it as a string, then a call to try, if one is harmless.
(defdata *trials*)

(defconst CALLS-A-COLUMN 23)
(defconst FIRST-ERROR-ROW 37)
(defconst LAST-ERROR-ROW 44)

(defvar *error-row* FIRST-ERROR-ROW)

(defn show-error (name message)
  (when (<= *error-row* LAST-ERROR-ROW)
    (say 2 *error-row* (substring (str "✕ " name " raised: " message) 0 66))
    (inc! *error-row*)))

;; The sandbox has no eval, but a macro's result is evaluated.
(defn trial-mark (name trial)
  (cond ((not (bound? (string->symbol name))) "□")
        ((not trial) "?")
        (else (let outcome (try (fn () (apply (mac () trial) nil) nil)))
              (if outcome (do (show-error name (cdr outcome)) "✕") "■"))))

(defn show-calls ()
  (heading 2 4 "CALLS")
  (say 10 4 "■ works  ? bound, not tried  ✕ raised  □ missing")
  (let index 0)
  (dolist (entry (blob-form *trials*))
    (say (+ 2 (* 30 (div index CALLS-A-COLUMN))) (+ 6 (mod index CALLS-A-COLUMN))
         (str (trial-mark (car entry) (car (cdr entry))) " " (car entry)))
    (inc! index)))

;; Counts the times that the cart has gone in, in a save as large as a cart may need, or as the deck takes.
(defconst LARGEST-SAVE 4096)

(defn show-save ()
  (let old (try (fn () (blob-ref (cart-load) 0))))
  (let count (if (atom old) (min 255 (+ old 1)) 1))
  (let size LARGEST-SAVE)
  (while (and (<= 1 size) (not (survives? (fn () (cart-save (make-blob size count))))))
    (set size (/ size 2)))
  (show-reading 35 "Save, times in" count
                (if (< size 1) "There are no saves." (str "memory.saveBytes = " size))))
