(include "lisp/takezo/fixture.lsp")

(defn skirmish ()
  (new-game)
  (add-point "D4")
  (pair (ours EXECUTIVE "E3") (ours COMMS "E4"))
  (unit-health! (ours FINANCE "D3") 20)
  (ours LEGAL "D2")
  (theirs MILITARY "C3")
  (unit-health! (theirs IP "D4") 30)
  (theirs ENGINEERING "D5")
  (set *journal* nil))

(deftest "every move unmakes to the very same state"
  (skirmish)
  (let before (state-copy))
  (dolist (move (legal-moves))
    (apply-move move)
    (undo-to nil)
    (check (state-is? before))))

(deftest "a search leaves the state as it was, and gives one legal answer for one state"
  (skirmish)
  (let before (state-copy))
  (for (level 1 5)
    (dotimes (character 5)
      (let move (choose-move character level))
      (check (legal? move))
      (check-is (choose-move character level) move)))
  (check (state-is? before)))

(deftest "the threat levels look 1, 2, 3, 5 and 7 plies ahead"
  (dolist (row '((1 1) (2 2) (3 3) (4 5) (5 7)))
    (check-is (length (level-widths (car row))) (nth row 1))))

(deftest "a novice strikes only what is already beside it"
  (dotimes (dice 20)
    (new-game)
    (seed! (* 997 dice))
    (ours FINANCE "D4")
    (let foe (theirs IP "D6"))
    (check (/= (move-target (choose-move AGGRESSIVE 1)) foe))
    (relocate foe (at "D5"))
    (check-is (move-target (choose-move AGGRESSIVE 1)) foe)))

(deftest "the search takes a win over a richer strike"
  (new-game)
  (ours MILITARY "D4")
  (let rich (theirs EXECUTIVE "D5"))
  (let named (theirs ACQUISITION "D3"))
  (unit-health! rich 30)
  (unit-health! named 1)
  (objective! CAPTURE)
  (goal! named)
  (check-is (move-target (choose-move DEFENSIVE 2)) named))

(deftest "in a quiet position Aggressive advances and Defensive fortifies"
  (new-game)
  (add-point "D4")
  (let finance (ours FINANCE "A1"))
  (theirs LEGAL "G7")
  (check-is (gap (move-cell (choose-move AGGRESSIVE 2)) (at "G7")) 10)
  (check-is (choose-move DEFENSIVE 2) (act finance GROUND)))

(deftest "Adaptive answers what most of the last five moves were, and forgets older ones"
  (new-game)
  (let striker (ours MILITARY "D4"))
  (let target (theirs SECURITY "D5"))
  (check-is (style-of OPPONENT ADAPTIVE) STYLE-VERSUS-GUARD)
  (dotimes (i 3)
    (play (act striker target))
    (play PASS))
  (check-is (style-of OPPONENT ADAPTIVE) STYLE-VERSUS-ATTACK)
  (pass-turns 2)
  (check-is (style-of OPPONENT ADAPTIVE) STYLE-VERSUS-ATTACK)
  (pass-turns 1)
  (check-is (style-of OPPONENT ADAPTIVE) STYLE-VERSUS-GUARD))

(deftest "a move that closes in encircles, and one that can be punished by a capture sacrifices"
  (dolist (row (list (list 100 ENCIRCLING) (list 10 SACRIFICING)))
    (new-game)
    (let finance (ours FINANCE "D1"))
    (unit-health! finance (car row))
    (theirs MILITARY "D5")
    (play (step-to finance "D3"))
    (check-is (habit 0) (nth row 1))))

(deftest "Asymmetric changes phase after turns 10 and 25"
  (new-game)
  (dolist (row (list (list 10 STYLE-CONSOLIDATION) (list 11 STYLE-EXPANSION)
                     (list 25 STYLE-EXPANSION) (list 26 STYLE-SEVERANCE)))
    (turn! (car row))
    (check-is (style-of OPPONENT ASYMMETRIC) (nth row 1))))

(deftest "severance strikes a supply link where expansion strikes the richer unit"
  (new-game)
  (turn-limit! 60)
  (ours EXECUTIVE "A1")
  (let link (ours SECURITY "A3"))
  (let rich (ours FINANCE "A5"))
  (theirs IP "A4")
  (play PASS)
  (turn! 11)
  (check-is (move-target (choose-move ASYMMETRIC 2)) rich)
  (turn! 26)
  (check-is (move-target (choose-move ASYMMETRIC 2)) link))

(deftest "the forecast and the plan expect a capture that is there to be had, and change nothing"
  (new-game)
  (let weak (ours FINANCE "D4"))
  (ours LEGAL "A1")
  (unit-health! weak 10)
  (theirs MILITARY "D6")
  (set *journal* nil)
  (let before (state-copy))
  (check-is (move-target (cdr (car (forecast)))) weak)
  (check-is (move-target (car (predicted-plan))) weak)
  (check-is (length (predicted-plan)) 3)
  (check (state-is? before)))

(deftest "the search completes the objective's pattern, even by a step away from its friends"
  (new-game)
  (objective! FORM-PATTERN)
  (goal! LINE)
  (ours IP "B2")
  (ours IP "B3")
  (let comms (ours COMMS "C3"))
  (play (choose-move BALANCED 2))
  (check-is (outcome) WON))
