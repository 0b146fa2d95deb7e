;;; Access codes, which restore the wins on a firmware that keeps no saves.
;;;
;;; A code is the exclusive or of a pattern of bits for each mission won, in groups of four digits. The patterns come
;;; from the missions' keys, and reading a code finds the missions that add up to it. So the order of the missions does
;;; not matter, and a code has bits to spare for a later version with ten more. Spare bits also catch a wrong digit.

(include "lib/progress.lsp")
(include "lib/draw.lsp")

(defconst GROUP-BITS 13)
(defconst SPARE-BITS 20)
(defconst FEWEST-SPARE-BITS 10)

(defn code-groups (spare) (div (+ (mission-count) spare GROUP-BITS -1) GROUP-BITS))

;; The factors stay small enough for the sum to be exact.
(defn mission-pattern (mission group)
  (let key (mission-key mission))
  (mod (+ (* (mod key 4096) (+ 101 (mod (* group 757) 1901)))
          (* (div key 4096) (+ 103 (mod (* (+ group 1) (+ group 2) 331) 1889))))
       8179))

;; The code for the wins so far, as digits.
(defn access-code ()
  (let code "")
  (dotimes (group (code-groups SPARE-BITS))
    (let bits 0)
    (dotimes (mission (mission-count))
      (when (mission-won? mission) (set bits (bit-xor bits (mission-pattern mission group)))))
    (set code (str code (substring (str (+ 10000 bits)) 1 5))))
  code)

;; A row is two bytes for each group, and then a bit for each mission that has been added into it.
(defn code-row (groups bits-of)
  (let row (make-blob (+ (* 2 groups) (div (+ (mission-count) 7) 8))))
  (dotimes (group groups) (%set-word row (* 2 group) (bits-of group)))
  row)

;; Gaussian elimination. `basis` has, at each bit's place, the row whose first bit that is. Returns the first bit of
;; `row` that no row of the basis takes away, or nil if none is left.
(defn reduce-row (row basis)
  (let left nil)
  (dotimes (place (vector-length basis))
    (when (and (not left) (bit? (blob-ref row (div place 8)) (bit-shl 1 (mod place 8))))
      (let other (vector-ref basis place))
      (if other
          (for (at (div place 8) (blob-length row))
            (blob-set! row at (bit-xor (blob-ref row at) (blob-ref other at))))
          (set left place))))
  left)

;; Adds the wins that a string of digits stands for. It is nil, and changes nothing, if that is no code of this cart.
(defn redeem-code (digits)
  (let groups (/ (string-length digits) 4))
  (when (whole-within groups (code-groups FEWEST-SPARE-BITS) 999)
    (let basis (make-vector (* 16 groups) nil))
    (dotimes (mission (mission-count))
      (let row (code-row groups (fn (group) (mission-pattern mission group))))
      (blob-set! row (+ (* 2 groups) (div mission 8)) (bit-shl 1 (mod mission 8)))
      (let place (reduce-row row basis))
      (when place (vector-set! basis place row)))
    (let code (code-row groups (fn (group) (string->number (substring digits (* 4 group) (* 4 (+ group 1)))))))
    (unless (reduce-row code basis)
      (dotimes (mission (mission-count))
        (when (bit? (blob-ref code (+ (* 2 groups) (div mission 8))) (bit-shl 1 (mod mission 8)))
          (note-win mission WON-BY-CODE)))
      (progress-save)
      t)))

;;; A dialog that shows the code, and takes one.

(defconst LONGEST-CODE 72)
(defvar *typed-code* "")

(defn draw-code (row digits)
  (draw-fill 19 row 90 1 " ")
  (let col (- 64 (div (* 5 (div (+ (string-length digits) 3) 4)) 2)))
  (for (at 0 (string-length digits) 4)
    (draw-text (+ col (* 5 (/ at 4))) row (substring digits at (+ at 4)))))

(defn draw-access (message)
  (draw-box 17 22 94 29 DOUBLE-FRAME)
  (draw-big-centred 64 25 1 (words access.title (large 90) "ACCESS CODE"))
  (draw-centred 64 31 (words access.purpose 90 "If this deck forgets your wins, this code brings them back."))
  (draw-code 34 (access-code))
  (draw-centred 64 39 message)
  (draw-rule 34 43 60)
  (draw-centred 64 47 (words access.keys 90 "Digits type   NIL erases   EVAL restores   BACK closes")))

;; Opens the dialog when `key` is nil, and otherwise gives it the key. It is true once the dialog has closed.
(defn access-dialog (key)
  (let size (string-length *typed-code*))
  (cond ((not key)
         (set *typed-code* "")
         (draw-access (words access.prompt 90 "To restore wins, type the code that you noted.")))
        ((<= key KEY-9) (when (< size LONGEST-CODE) (set *typed-code* (str *typed-code* key))))
        ((is key KEY-NIL) (set *typed-code* (substring *typed-code* 0 (max 0 (- size 1)))))
        ((is key KEY-EVAL)
         (draw-access (if (redeem-code *typed-code*)
                          (words access.restored 90 "Your wins are restored.")
                          (words access.refused 90 "That is not a code for this cart.")))))
  (draw-code 42 *typed-code*)
  (is key KEY-BACK))
