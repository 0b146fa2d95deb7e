; What the cart works out for the operator: danger, options, ratings and the standing.

(include "lisp/takezo/fixture.lsp")
(include "session.lsp")
(include "names.lsp")
(include "advice/danger.lsp")
(include "advice/options.lsp")
(include "advice/standing.lsp")

(defn scatter (side count)
  (while (< (length (units side)) count)
    (let name (str (char->string (+ (char "A") (rand-int 7))) (+ 1 (rand-int 7))))
    (when (zero? (occupant (at name))) (put side (rand-int KINDS) name))))

(deftest "the map of danger agrees with the rules on every cell"
  (set-seed! 7)
  (dotimes (trial 12)
    (new-game)
    (scatter OPERATOR 7)
    (scatter OPPONENT (+ 1 (mod trial 8)))
    (take-outlook)
    (map-strikers 1 14)
    (for (cell STRIDE CELLS)
      (when (or (zero? (occupant cell)) (is cell (place 1))) (check-is (mapped-threat 1 cell) (threat-at 1 cell))))))

(defn options-of (unit)
  (take-outlook)
  (let found nil)
  (for (slot (* OPTIONS-A-UNIT unit) (* OPTIONS-A-UNIT (+ unit 1)))
    (when (< 0 (option-rank slot)) (push! (option-reason slot) found)))
  (reverse found))

(deftest "a unit's options come in order, each for another reason"
  (new-game)
  (add-point "D7")
  (let unit (ours COMMS "D3"))
  (unit-health! (theirs IP "D2") 10)
  (check-is (options-of unit) (list TAKES CLAIMS ESCAPES))
  (check-is (threat-at unit (option-cell (+ (* OPTIONS-A-UNIT unit) 2))) 0))

(deftest "a puzzle offers no options"
  (new-game)
  (contract-class! TACTICAL-PUZZLE)
  (let unit (ours COMMS "D3"))
  (theirs IP "D2")
  (check-is (options-of unit) nil))

(deftest "a move with no reason is wasted, and each kind of reason adds to the depth"
  (new-game)
  (add-point "D4")
  (let unit (ours FINANCE "G1"))
  (theirs LEGAL "A7")
  (dolist (move (list (step-to unit "F2") (step-to unit "G1") PASS (step-to unit "F2") (step-to unit "E3")))
    (take-outlook)
    (rate-move move)
    (play move)
    (play PASS))
  (check-is (list (efficiency) (strategic-depth)) '(60 2)))

(deftest "a lead in shares is a lead, however many wounds it cost"
  (new-game)
  (add-point "D4")
  (unit-health! (ours FINANCE "G1") 5)
  (theirs LEGAL "D4")
  (theirs LEGAL "A1")
  (theirs LEGAL "A7")
  (shares! OPERATOR 1)
  (check (< 0 (present-lead)))
  (check-is (standing-text) "You lead by 1 share."))

(defn log-ply ()
  (set *live-ply* (ply))
  (remember (ply))
  (note-lead))

(deftest "the turning point is the move that took the lead for good, and not the last"
  (new-game)
  (goal! 3)
  (add-point "D4")
  (let unit (ours FINANCE "G3"))
  (theirs LEGAL "A7")
  (log-ply)
  (dolist (move (list PASS PASS (step-to unit "E3")))
    (play move)
    (log-ply))
  (while (is (outcome) PLAYING)
    (play PASS)
    (log-ply))
  (check-is (list (find-turning-point) (standing-text)) '(3 "You won.")))
