;;; The rules. The probe carries a list. An atom that it steps on goes onto the head of that list, and a gate opens
;;; only for the atom at the head, which it takes. The exit takes only an empty list.

(include "lib/firmware.lsp")
(include "lib/levels.lsp")
(include "lib/tuning.lsp")

;; All that a move can change. A cell is x + y * GRID-WIDTH. The list is a number in base 4, whose last digit is its
;; head: A is 1, B is 2 and C is 3.
(deffields *state* STATE-BYTES probe returned (carried :word) (tile (* GRID-WIDTH GRID-HEIGHT)))

(definline cell-x (cell) (mod cell GRID-WIDTH))
(definline cell-y (cell) (div cell GRID-WIDTH))

(definline head-of (atoms) (mod atoms 4))
(definline tail-of (atoms) (div atoms 4))

(defn atoms-in (atoms)
  (let count 0)
  (while (< 0 atoms)
    (inc! count)
    (set atoms (tail-of atoms)))
  count)

(defn turned-round (atoms)
  (let turned 0)
  (while (< 0 atoms)
    (set turned (+ (* 4 turned) (head-of atoms)))
    (set atoms (tail-of atoms)))
  turned)

;; The atom that lies on a tile, or nil.
(defn atom-on (kind) (case kind (TILE:ATOM-A 1) (TILE:ATOM-B 2) (TILE:ATOM-C 3)))

;; The atom that opens a tile, or nil.
(defn atom-for (kind) (case kind (TILE:GATE-A 1) (TILE:GATE-B 2) (TILE:GATE-C 3)))

(defn start-level (number)
  (level-choose number)
  (fill-bytes *state* 0 STATE-BYTES 0)
  (dotimes (y (level-height))
    (dotimes (x (level-width))
      (let kind (level-tile x y))
      (if (= kind TILE:PROBE)
          (probe! (+ x (* y GRID-WIDTH)))
          (tile! (+ x (* y GRID-WIDTH)) kind)))))

;; The cell that a key steers the probe to, or nil if it leads nowhere.
(defn cell-toward (key)
  (let at (probe))
  (case key
    (KEY-2 (if (< 0 (cell-y at)) (- at GRID-WIDTH)))
    (KEY-8 (if (< (+ (cell-y at) 1) (level-height)) (+ at GRID-WIDTH)))
    (KEY-4 (if (< 0 (cell-x at)) (- at 1)))
    (KEY-6 (if (< (+ (cell-x at) 1) (level-width)) (+ at 1)))))

(defn can-enter? (kind)
  (cond ((= kind TILE:FLOOR) t)
        ((= kind TILE:EXIT) (zero? (carried)))
        ((atom-on kind) (< (atoms-in (carried)) (tuned list-length)))
        ((atom-for kind) (= (atom-for kind) (head-of (carried))))
        (else (= kind TILE:REVERSE))))

;;; A move is the key that makes it. These are also what the studio's solver calls.

(defn legal? (key)
  (let cell (cell-toward key))
  (and cell (can-enter? (tile cell))))

(defn legal-moves ()
  (let moves nil)
  (dolist (key (list KEY-8 KEY-6 KEY-4 KEY-2))
    (if (legal? key) (set moves (cons key moves))))
  moves)

(defn apply-move (key)
  (let cell (cell-toward key))
  (let kind (tile cell))
  (probe! cell)
  (cond ((= kind TILE:EXIT) (returned! 1))
        ((= kind TILE:REVERSE) (carried! (turned-round (carried))))
        ((atom-on kind) (carried! (+ (* 4 (carried)) (atom-on kind))) (tile! cell TILE:FLOOR))
        ((atom-for kind) (carried! (tail-of (carried))) (tile! cell TILE:FLOOR))))

(defn outcome () (if (= (returned) 1) 'won))

(defn pay-for (moves)
  (if (<= moves (level-field par))
      (level-field payout)
      (div (* (level-field payout) (tuned over-par-pay)) 100)))

(expose *state* start-level legal-moves apply-move outcome)
