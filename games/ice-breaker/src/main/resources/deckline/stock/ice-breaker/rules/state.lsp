; What the rules read and write: the run's state, the chain being run, and the cart's tuning.

(defconst MOST-SYSTEMS 5)
(defconst MOST-ZONES 6)
(defconst MOST-SLOTS 6)

(defenum JUNK RED HUNTER BLACK GONE)
(defenum INVISIBLE SIGNATURE HUNTED)
(defenum GHOST STALL TAP HUSH CLOAK SPIKE SHIM SCRUB DECOY CRACK BREAKERS)
(defenum CLEAN NOISY WASTED)
(defenum RUNNING SUCCESS PARTIAL ABANDONED LOCKOUT)

; A unit has the number of the zone it is stationed in. Timers count the beats that are left.
; The fields before `trace` are the position: with the trace, they decide everything that can still happen.
; Those after it only record how the run has gone.
(deffields *state* STATE-SIZE
  system (zones :called) (here :called)
  (cuts-left 6 :called) (decoy 6)
  (ice-class 6 :called :enum JUNK) (awareness 6 :called :enum INVISIBLE)
  (accum 6) (threshold 6) (watch 6 :called) (cadence 6)
  (next-sweep 6 :called) (shim 6 :called) (cloak 6 :called)
  (slot-breaker 6 :enum GHOST) (slot-bought 6) (slot-left 6)
  trace (ending :enum RUNNING) alerted cracks wastes loud-exits (price :word) (tapped 6))

; One byte for each tuning number, and the grain table by breaker and class. The studio packs both, and names
; each number's place with a constant.
(defdata *tuning*)
(defdata *grain*)

(definline tuned (place)
  (blob-ref *tuning* place))

(definline grain (breaker class)
  (blob-ref *grain* (+ (* breaker GONE) class)))

; The layout of the chain being run: a header, then a record for each system, which is its zone count and then a
; record for each zone. A zone's 0 asks for the default, so its watch is stored plus 1.
(defvar *chain* nil)

(defenum CHAIN-KIND CHAIN-THREAT CHAIN-PAYOUT-LOW CHAIN-PAYOUT-HIGH CHAIN-SYSTEMS CHAIN-HEADER)
(defenum ZONE-CLASS ZONE-THRESHOLD ZONE-CADENCE ZONE-FIRST-SWEEP ZONE-WATCH ZONE-SIZE)
(defconst SYSTEM-SIZE (+ 1 (* MOST-ZONES ZONE-SIZE)))

(definline chain-systems ()
  (blob-ref *chain* CHAIN-SYSTEMS))

(definline chain-threat ()
  (blob-ref *chain* CHAIN-THREAT))

(definline chain-payout ()
  (+ (blob-ref *chain* CHAIN-PAYOUT-LOW) (* 256 (blob-ref *chain* CHAIN-PAYOUT-HIGH))))

(definline authored-zones (index)
  (blob-ref *chain* (+ CHAIN-HEADER (* index SYSTEM-SIZE))))

(definline authored (index zone field)
  (blob-ref *chain* (+ CHAIN-HEADER 1 (* index SYSTEM-SIZE) (* zone ZONE-SIZE) field)))

(definline present? (unit)
  (< (ice-class unit) GONE))

; Zones form a ring. CAR steps to the zone before and CDR to the zone after.
(definline zone-before (zone)
  (- (if (zero? zone) (zones) zone) 1))

(definline zone-after (zone)
  (if (= (+ zone 1) (zones)) 0 (+ zone 1)))
