; The rules as the manual states them, topic by topic.

(include "lisp/icebreaker/fixtures.lsp")

(deftest "map: the zones are a ring, entered at zone 0, and a unit watches its own zone unless told otherwise"
  (start (idle JUNK) (idle JUNK nil 3) (idle JUNK) (idle JUNK))
  (check-is (here) 0)
  (play STEP-BACK)
  (check-is (here) 3)
  (play STEP-ON)
  (check-is (here) 0)
  (check-is (watch 1) 3)
  (check-is (watch 2) 2))

(deftest "beats: a move, a cut, a breaker and a wait each cost one, and LINK is free"
  (start-at (idle JUNK))
  (play STEP-ON CUT WAIT)
  (use TAP)
  (check-is (next-sweep 0) 95)
  (open-system)
  (play LINK)
  (check-is (next-sweep 0) 99))

(deftest "order: the action comes before the sweeps, and the trace after them"
  (start-at (list RED 1 1))
  (play STEP-ON)
  (check-is (awareness 0) INVISIBLE)
  (start-at (list RED 1 1))
  (play CUT)
  (check-is (awareness 0) HUNTED)
  (check-is (trace) 1))

(deftest "order: the cut that opens a system skips its beat, and so escapes a lockout"
  (start (idle JUNK 1) (idle JUNK 1) (idle JUNK 1) (idle JUNK 1))
  (play CUT CUT CUT STEP-ON CUT CUT CUT STEP-ON CUT CUT CUT STEP-ON CUT CUT)
  (check-is (ending) LOCKOUT)
  (start (idle JUNK 1) (idle JUNK 1) (idle JUNK 1) (idle JUNK 1))
  (play CUT CUT CUT STEP-ON CUT CUT CUT STEP-ON CUT CUT CUT STEP-ON CUT)
  (use GHOST)
  (play CUT CUT)
  (check-is (alarms) "2:0 2:0 2:0 2:0")
  (check-is (ending) RUNNING))

(deftest "provocation: it builds to the threshold, resets on the climb, and never decays"
  (start-at (idle JUNK 3))
  (play CUT CUT)
  (wait 20)
  (check-is (alarms) "0:2 0:0 0:0 0:0")
  (play CUT)
  (check-is (alarms) "1:0 0:0 0:0 0:0"))

(deftest "sweeps: each class has its cadence, and the first sweep defaults to it"
  (start (list JUNK) (list RED) (list HUNTER) (list BLACK) (list JUNK nil 5 2))
  (check-is (str (next-sweep 0) (next-sweep 1) (next-sweep 2) (next-sweep 3) (next-sweep 4)) "64482")
  (wait 2)
  (check-is (next-sweep 4) 5))

(deftest "sweeps: one lands only on an operator in the watched zone"
  (start (list RED) (list RED) (list RED nil nil nil 0) (idle JUNK))
  (wait 3)
  (check-is (alarms) "0:0 0:0 0:0 0:0")
  (wait 1)
  (check-is (alarms) "0:1 0:0 0:1 0:0"))

(deftest "HUNTER: its sweeps land anywhere, and a climb provokes both neighbours without cascading"
  (start (idle JUNK) (idle JUNK) (list HUNTER 1) (idle HUNTER 1) (idle JUNK))
  (wait 4)
  (check-is (alarms) "0:0 0:1 1:0 1:0 0:0"))

(deftest "BLACK: a cut or a landed sweep takes it straight to hunted and adds 20 trace"
  (start-at (idle BLACK))
  (play CUT)
  (check-is (awareness 0) HUNTED)
  (check-is (trace) 21)
  (play CUT)
  (check-is (trace) 42)
  (start-at (list BLACK))
  (wait 8)
  (check-is (awareness 0) HUNTED)
  (check-is (trace) 21))

(deftest "BLACK: noise does not move it"
  (start (idle HUNTER 1) (idle BLACK 1) (idle JUNK) (idle JUNK))
  (play CUT)
  (use GHOST)
  (check-is (alarms) "0:0 0:0 0:0 1:0"))

(deftest "noisy: a neighbour that also watches the zone is provoked only once"
  (start (idle RED) (idle JUNK nil 0) (idle JUNK) (idle JUNK))
  (use HUSH)
  (check-is (alarms) "0:0 0:1 0:0 0:1"))

(deftest "breakers: GHOST keeps accum, and HUSH and SCRUB clear it"
  (start (idle JUNK) (idle JUNK nil 0) (idle JUNK) (idle JUNK))
  (play CUT CUT CUT)
  (use GHOST)
  (check-is (alarms) "0:1 1:1 0:0 0:0")
  (use HUSH)
  (check-is (alarms) "0:0 0:0 0:0 0:0")
  (awareness! 0 HUNTED)
  (accum! 0 1)
  (use SCRUB)
  (check-is (alarms) "0:0 0:0 0:0 0:0"))

(deftest "breakers: CLOAK lasts 24 beats, STALL adds 4 to every unit, and TAP marks the unit"
  (start-at (list RED 1 1))
  (use CLOAK)
  (wait 23)
  (check-is (awareness 0) INVISIBLE)
  (wait 1)
  (check-is (awareness 0) SIGNATURE)
  (start (list JUNK) (list RED) (list JUNK) (list RED))
  (use STALL)
  (check-is (str (next-sweep 0) (next-sweep 1) (next-sweep 2) (next-sweep 3)) "9797")
  (use TAP)
  (check-is (str (tapped 0) (tapped 1)) "10"))

(deftest "breakers: DECOY holds the zone's watchers at signature, BLACK included"
  (start (idle JUNK 1) (idle BLACK nil 0) (idle JUNK) (idle JUNK))
  (use DECOY)
  (play CUT CUT CUT)
  (check-is (alarms) "1:0 1:0 0:0 0:0")
  (check-is (trace) 0))

(deftest "breakers: one spent where the unit is gone is wasted"
  (start-at (idle JUNK))
  (use CRACK)
  (use GHOST)
  (check-is (wastes) 1))

(deftest "loadout: six slots stack 3 cheap, 2 mid or 1 dear, at 10, 25 and 60"
  (start-at (idle JUNK))
  (let slots "")
  (dolist (breaker (list GHOST GHOST GHOST GHOST CLOAK CLOAK CLOAK CRACK CRACK))
    (set slots (str slots (buy breaker))))
  (check-is slots "000122345")
  (check-is (price) 235)
  (check (not (buy SCRUB)))
  (check-is (buy CLOAK) 3)
  (sell CRACK)
  (check-is (buy SCRUB) 5)
  (check-is (price) 260))

(deftest "trace: 1 a beat for each hunted unit, 3 off a step demoted, 20 off for a quiet exit"
  (start (idle JUNK 9) (idle JUNK 9) (idle JUNK 9) (idle JUNK 9))
  (awareness! 0 HUNTED)
  (awareness! 1 HUNTED)
  (wait 20)
  (check-is (trace) 40)
  (use SCRUB)
  (check-is (trace) 35)
  (play STEP-ON)
  (use SCRUB)
  (open-system)
  (check-is (trace) 30)
  (play LINK)
  (check-is (trace) 10))

(deftest "trace: at 100 every unit is hunted, unless the tuning says not"
  (start-at (idle JUNK))
  (awareness! 1 HUNTED)
  (trace! 98)
  (wait 1)
  (check-is (ending) RUNNING)
  (wait 1)
  (check-is (alarms) "2:0 2:0 2:0 2:0")
  (check-is (ending) LOCKOUT)
  (retuned TUNED-TRACE-LOCKOUT 0
           (fn ()
             (start-at (idle JUNK))
             (awareness! 1 HUNTED)
             (wait 120)
             (check-is (trace) 100)
             (check-is (ending) RUNNING))))

(deftest "endings: success, partial and abandoned, after which nothing is legal"
  (start-at (idle JUNK))
  (check (not (legal? REPORT)))
  (finish-chain)
  (check-is (ending) SUCCESS)
  (start-at (idle JUNK))
  (open-system)
  (play REPORT)
  (check-is (ending) PARTIAL)
  (start-at (idle JUNK))
  (play WITHDRAW)
  (check-is (ending) ABANDONED)
  (check-is (net-credits) 0)
  (check (not (legal? WAIT))))

(deftest "endings: BACK in an open system is the same as EVAL"
  (start-at (idle JUNK))
  (open-system)
  (play WITHDRAW)
  (check-is (ending) PARTIAL)
  (check-is (net-credits) 300))

(deftest "locks: a zone may have a strength of its own"
  (start-at (list JUNK 9 99 nil nil 5))
  (check-is (str (cuts-left 0) (cuts-left 1)) "53"))

(deftest "supplies: what is given is free and cannot be sold, and a limit counts only what is bought"
  (let chain (chain-of (list (sleepy-system))))
  (blob-set! chain (+ CHAIN-GIVEN GHOST) 2)
  (blob-set! chain (+ CHAIN-LIMITS GHOST) 2)
  (blob-set! chain (+ CHAIN-LIMITS CRACK) 0)
  (new-run chain)
  (check-is (list (slot-left 0) (price)) '(2 0))
  (check (not (sell GHOST)))
  (check (not (buy CRACK)))
  (check-is (list (buy GHOST) (buy GHOST) (buy GHOST) (price)) '(0 1 nil 20))
  (check-is (list (sell GHOST) (sell GHOST) (sell GHOST) (price)) '(1 0 nil 0)))

(deftest "endings: a lockout counts only the units that remain, and needs at least one"
  (start (idle JUNK 9) (idle JUNK 9) (idle JUNK 9) (idle JUNK 9))
  (dotimes (zone 4)
    (use CRACK)
    (play STEP-ON))
  (check-is (ending) RUNNING)
  (start-at (idle JUNK))
  (for (unit 1 4)
    (awareness! unit HUNTED))
  (use CRACK)
  (check-is (ending) LOCKOUT))

(deftest "threat: it is the reputation gained"
  (start-at (idle JUNK))
  (finish-chain)
  (check-is (reputation-gained) 3))

(deftest "payout: 50% for finishing, 20% for no alert, and 10% for each of the rest, less the loadout"
  (new-run (chain-of (list (sleepy-system) (sleepy-system) (sleepy-system))))
  (finish-chain)
  (check-is (net-credits) 1000)
  (start-at (idle JUNK))
  (finish-chain)
  (check-is (net-credits) 900)
  (start-at (idle JUNK 1))
  (finish-chain)
  (check-is (net-credits) 700)
  (start-at (idle JUNK 1))
  (use CLOAK)
  (play CUT CUT)
  (use CRACK)
  (finish-chain)
  (check-is (net-credits) (- 500 25 60)))

(deftest "payout: a partial run is paid for the share of systems cleared, and never below 0"
  (start-at (idle JUNK))
  (open-system)
  (play REPORT)
  (check-is (net-credits) 300)
  (check-is (reputation-gained) 1)
  (price! 360)
  (check-is (net-credits) 0))
