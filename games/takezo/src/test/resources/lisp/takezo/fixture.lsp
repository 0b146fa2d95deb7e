; Laying out positions for the tests.

(include "rules.lsp")

; The tests call the kinds by their bare names.
(defmacro bare-kinds keys `(do ,@(map (fn (key) `(defconst ,key ,(named "KIND-" key))) keys)))
(bare-kinds FINANCE IP COMMS MILITARY ACQUISITION LEGAL ENGINEERING SECURITY)

(defn at (name)
  (cell-at (- (string-ref name 0) (char "A")) (- (string->number (substring name 1 3)) 1)))

; An empty 7 x 7 board, with 20 turns to gain 11 shares and 1,000 credits posted.
(defn new-game ()
  (let bytes (make-blob (+ SETUP-SIZE 4)))
  (blob-set! bytes (- SIZE-AT CELLS) 7)
  (load-mission bytes)
  (contract-class! TACTICAL-ANALYSIS)
  (turn-limit! 20)
  (turn! 1)
  (threat! 2)
  (payout! 1000)
  (settle-goal))

; Adds a unit at full health, and returns its number.
(defn put (side sort name)
  (let unit (+ (* SIDE-UNITS side) (length (units side)) 1))
  (unit-kind! unit sort)
  (unit-health! unit 100)
  (unit-place! unit (at name))
  (occupant! (at name) unit)
  (survey-points)
  (set *journal* nil)
  unit)

(defn ours (sort name) (put OPERATOR sort name))
(defn theirs (sort name) (put OPPONENT sort name))
(defn add-point (name)
  (control-point! (length (control-points)) (at name))
  (survey-points))

(defn step-to (unit name) (make-move unit (at name) 0))
(defn act (unit target) (make-move unit (place unit) target))

(defn play (move)
  (unless (legal? move) (raise (str "the test plays an illegal move: " move)))
  (play-move move))

(defn pass-turns (n) (dotimes (i (* 2 n)) (play PASS)))

(defn state-copy ()
  (let copy (make-blob STATE-SIZE))
  (copy-bytes *state* 0 copy 0 STATE-SIZE)
  copy)

(defn state-is? (copy)
  (let same t)
  (dotimes (i STATE-SIZE) (unless (is (blob-ref copy i) (blob-ref *state* i)) (set same nil)))
  same)
