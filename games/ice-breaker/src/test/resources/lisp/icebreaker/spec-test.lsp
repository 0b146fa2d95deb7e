; The eleven cases of the ICE Breaker specification, in its order.

(include "lisp/icebreaker/fixtures.lsp")

(deftest "a step climbs one state and never two, however far the noise has passed the threshold"
  (check-is (ice/step INVISIBLE 1 2) INVISIBLE)
  (check-is (ice/step INVISIBLE 2 2) SIGNATURE)
  (check-is (ice/step INVISIBLE 50 2) SIGNATURE)
  (check-is (ice/step SIGNATURE 50 2) HUNTED)
  (check-is (ice/step HUNTED 50 2) HUNTED))

(deftest "a cut takes one off the lock, and the zone opens at zero"
  (start-at (idle JUNK))
  (play CUT)
  (check-is (cuts-left 0) 2)
  (play CUT CUT)
  (check-is (cuts-left 0) 0)
  (check (not (legal? CUT))))

(deftest "a cut raises the unit watching that zone and no other"
  (start (idle JUNK 1) (idle JUNK 1) (idle RED 1 0) (idle JUNK 1))
  (play CUT)
  (check-is (alarms) "1:0 0:0 1:0 0:0"))

(deftest "a system is open exactly when every lock is cut"
  (start-at (idle JUNK))
  (play CUT CUT CUT STEP-ON CUT CUT CUT STEP-ON CUT CUT CUT STEP-ON CUT CUT)
  (check (not (system-open?)))
  (check (not (legal? LINK)))
  (play CUT)
  (check (system-open?))
  (check (legal? LINK)))

(deftest "clean lands alone, noisy also provokes, and wasted only burns the breaker"
  (start (idle JUNK 1) (idle JUNK) (idle JUNK nil 0) (idle JUNK))
  (awareness! 0 SIGNATURE)
  (use GHOST)
  (check-is (alarms) "0:0 0:0 0:0 0:0")
  (start (idle HUNTER 1) (idle JUNK) (idle JUNK nil 0) (idle JUNK))
  (awareness! 0 SIGNATURE)
  (use GHOST)
  (check-is (alarms) "0:0 0:1 0:1 0:1")
  (start-at (idle BLACK))
  (awareness! 0 HUNTED)
  (use GHOST)
  (check-is (alarms) "2:0 0:0 0:0 0:0")
  (check-is (slot-left 0) 0)
  (check-is (wastes) 1))

(deftest "CLOAK stops a unit's sweeps and leaves its provocation by cuts"
  (start-at (list RED 1 1))
  (use CLOAK)
  (wait 3)
  (check-is (awareness 0) INVISIBLE)
  (play CUT)
  (check-is (awareness 0) SIGNATURE))

(deftest "SHIM stops both sweeps and cuts for as long as it lasts"
  (start-at (list RED 1 1))
  (use SHIM)
  (play CUT CUT CUT WAIT)
  (check-is (awareness 0) INVISIBLE)
  (play WAIT)
  (check-is (awareness 0) SIGNATURE))

(deftest "SPIKE moves the watch, and the unit then hears the new zone"
  (start-at (idle JUNK))
  (use SPIKE)
  (check-is (watch 0) 3)
  (play CUT)
  (check-is (accum 0) 0)
  (play STEP-BACK CUT)
  (check-is (accum 0) 1))

(deftest "CRACK destroys the unit and provokes the rest of the zone"
  (start (idle JUNK) (idle JUNK) (idle JUNK nil 0) (idle JUNK))
  (use CRACK)
  (check (not (present? 0)))
  (check-is (alarms) "0:0 0:1 0:1 0:1")
  (play CUT CUT)
  (check-is (awareness 0) INVISIBLE))

(deftest "a system is quiet exactly when every unit is invisible"
  (start-at (idle JUNK))
  (play CUT)
  (check (system-quiet?))
  (play CUT)
  (check (not (system-quiet?)))
  (use GHOST)
  (check (system-quiet?)))

(deftest "a run with no CRACK, no hunted unit and no waste earns all three bonuses"
  (start-at (idle JUNK))
  (finish-chain)
  (check (earned? NO-ALERT))
  (check (earned? STEALTH))
  (check (earned? NO-DAMAGE)))
