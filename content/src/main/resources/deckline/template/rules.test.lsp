;;; Each test runs on a deck that has just started the game. `deckline check` runs them, and so does the window.

(deftest "the probe stops at the edge"
  (step -1 0)
  (check-is (probe-x) 0))

(deftest "a packet is collected by reaching it"
  (packet-x! 1)
  (packet-y! 0)
  (check (step 1 0))
  (check-is (collected) 1)
  (check (not (on-packet?))))
