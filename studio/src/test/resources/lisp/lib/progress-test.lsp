;;; Saves and access codes. The cart has 22 missions' keys, of which each version uses some.

(include "lib/access.lsp")

(defdata *all-keys*)
(defvar *card* nil)
(defvar *chain* nil)

(defn bind-global (name value)
  (apply (mac () (list 'set name (list 'quote value))) nil))

;; Puts in a version of the cart that has these missions. Blobs cannot be resized, so the keys are rebound by name.
(defn insert-cart (missions notes)
  (let keys (make-blob (* 3 (length missions))))
  (dotimes (i (length missions)) (copy-bytes *all-keys* (* 3 (nth missions i)) keys (* 3 i) 3))
  (dolist (name (globals))
    (when (is (apply (mac () (list 'do name)) nil) *mission-keys*) (set *keys-name* name)))
  (bind-global *keys-name* keys)
  (bind-global 'cart-save (fn (blob) (set *card* blob)))
  (bind-global 'cart-load (fn () *card*))
  (bind-global 'phase-chain-write (fn (blob) (set *chain* blob)))
  (bind-global 'phase-chain-read (fn () *chain*))
  (set *purse* nil)
  (set *held-run* nil)
  (progress-start notes))
(defvar *keys-name* nil)

(defconst FIRST-VERSION '(0 1 2 3 4 5 6 7 8 9 10 11))
(defconst LATER-VERSION '(21 11 10 9 8 20 19 7 6 5 18 4 3 17 2 1 16 15 0 14 13 12))

(defn grades-of (missions)
  (let grades nil)
  (dotimes (i (length missions))
    (when (mission-won? i) (set grades (cons (list (nth missions i) (mission-grade i)) grades))))
  grades)

(deftest "wins, the purse and the notes outlast a version that adds and reorders missions"
  (insert-cart FIRST-VERSION (make-blob 2 9))
  (check (note-win 1 2))
  (check (not (note-win 1 1)))
  (note-win 7 1)
  (set *purse* 70000)
  (progress-save)
  (let notes (make-blob 3))
  (insert-cart LATER-VERSION notes)
  (check-is (grades-of LATER-VERSION) '((1 2) (7 1)))
  (check-is (list *purse* (blob-ref notes 1) (blob-ref notes 2)) '(70000 9 0)))

(deftest "a save with any byte changed is not believed"
  (insert-cart FIRST-VERSION nil)
  (note-win 3 1)
  (progress-save)
  (dotimes (at (blob-length *card*))
    (blob-set! *card* at (bit-xor 4 (blob-ref *card* at)))
    (progress-start nil)
    (check (not (grades-of FIRST-VERSION)))
    (blob-set! *card* at (bit-xor 4 (blob-ref *card* at)))))

(deftest "a run outlasts another cart's use of the phase chain, which is left alone, and is taken once"
  (let ours? (fn (chain) (is (blob-ref chain 0) 5)))
  (insert-cart FIRST-VERSION nil)
  (hold-run (make-blob PHASE-CHAIN-BYTES 5))
  (set *chain* (make-blob PHASE-CHAIN-BYTES 6))
  (insert-cart FIRST-VERSION nil)
  (check-is (blob-ref (take-run ours?) 255) 5)
  (check-is (blob-ref *chain* 0) 6)
  (insert-cart FIRST-VERSION nil)
  (check (not (take-run ours?))))

(deftest "a code of twelve digits restores any wins, in a later version too"
  (dotimes (trial 20)
    (set *card* nil)
    (insert-cart FIRST-VERSION nil)
    (dotimes (i 12) (when (bit? (* trial 205) (bit-shl 1 i)) (note-win i 1)))
    (let won (reverse (grades-of FIRST-VERSION)))
    (let code (access-code))
    (check-is (string-length code) 12)
    (insert-cart LATER-VERSION nil)
    (check (redeem-code code))
    (check-is (grades-of LATER-VERSION) won)))

(deftest "a code with a wrong digit restores nothing"
  (insert-cart FIRST-VERSION nil)
  (note-win 2 1)
  (let code (access-code))
  (insert-cart FIRST-VERSION nil)
  (dotimes (at 12)
    (let digit (mod (+ 1 (string->number (substring code at (+ at 1)))) 10))
    (check (not (redeem-code (str (substring code 0 at) digit (substring code (+ at 1) 12))))))
  (check (not (redeem-code "")))
  (check (not (redeem-code (substring code 0 11))))
  (check (not (grades-of FIRST-VERSION))))
