;;; The numbers and tables that game.json declares, as the cart has tuned them.
;;;
;;; For a table `piece` with a row `rook`, the studio defines PIECE:ROOK as the row's number, and PIECE-COUNT. A choice
;;; `fast` in its column `pace` is PIECE-PACE:FAST, and a choice in a cross table `matchup` is MATCHUP:WINS.

(include "lib/words.lsp")

(defdata *tuning*)

(for-macros
  (set *tuned-blob* '*tuning*)
  (defn %declared (prefix name suffix)
    (constant (string->symbol (str prefix (string-upcase (symbol->string name)) suffix))))
  (defn tuned-at (name) (%declared "TUNED-" name "")))

;; (tuned lives) is a number, (tuned piece-speed row) a table's cell, and (tuned matchup row column) a cross table's.
(defmacro tuned (name . place)
  (let step (%declared "TUNED-" name "-STEP"))
  (let at (tuned-at name))
  (when place
    (set at `(+ ,at ,(if (= step 1) (car place) `(* ,step ,(car place))) ,@(cdr place))))
  (if (member name (constant 'TUNED-WORDS))
      `(%tuned-word ,*tuned-blob* ,at)
      `(blob-ref ,*tuned-blob* ,at)))

(defn %tuned-word (blob at)
  (+ (blob-ref blob at) (* 256 (blob-ref blob (+ at 1)))))

;; For a game whose missions change some numbers: (tuned-from *figures*) has `tuned` read a changed copy of *tuning*.
(defmacro tuned-from (variable)
  (set *tuned-blob* variable)
  nil)

;; A text column, with an item for each row, for a macro to work on: (table-column 'piece-name).
(for-macros (defn table-column (name) (%declared "" name "-TEXTS")))

;; (defrows piece PIECES) names a table's rows in capitals, as ROOK, and PIECES as the number after the last.
(defmacro defrows (table end)
  `(defenum ,@(map (fn (key) (named (string-upcase key))) (table-column (named table "-key"))) ,end))

;; The cart's tuning with a mission's changes, which the studio has packed into `blob` from `at`.
(defn changed-tuning (blob at)
  (let figures (make-blob (blob-length *tuning*)))
  (copy-bytes *tuning* 0 figures 0 (blob-length *tuning*))
  (while (< 0 (blob-ref blob at))
    (blob-set! figures (+ (* 256 (- (blob-ref blob at) 1)) (blob-ref blob (+ at 1))) (blob-ref blob (+ at 2)))
    (add! at 3))
  figures)
