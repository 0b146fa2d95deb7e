; What the rules read and write: the run's state, the chain being run, and the cart's tuning.

(include "lib/tuning.lsp")

; The cart's tuning, with the changes of the chain being run.
(defvar *figures* *tuning*)
(tuned-from *figures*)

(defconst MOST-SLOTS 6)

; The rows of game.json's tables, as JUNK and GHOST. A unit that has been removed has the class GONE.
(defrows class GONE)
(defrows breaker BREAKERS)

; A link error, for a change to the game that outgrows something.
(defmacro check-room (used room what)
  (when (< (constant room) (constant used))
    (raise (str "there is room for " (constant room) " " what ", and the game has " (constant used))))
  nil)

(check-room GONE 7 "classes in the shop")
(check-room BREAKERS 17 "breakers among a search's moves")

(defconst CLEAN GRAIN:CLEAN)
(defconst NOISY GRAIN:NOISY)
(defconst WASTED GRAIN:WASTED)

(defenum INVISIBLE SIGNATURE HUNTED)
(defenum RUNNING SUCCESS PARTIAL ABANDONED LOCKOUT)

; A unit has the number of the zone it is stationed in. Timers count the beats that are left.
; The fields before `trace` are the position: with the trace, they decide everything that can still happen.
; Those after it only record how the run has gone.
(deffields *state* STATE-SIZE
  system zones here
  (cuts-left 6) (decoy 6)
  (ice-class 6 :enum GONE) (awareness 6 :enum INVISIBLE)
  (accum 6) (threshold 6) (watch 6) (cadence 6)
  (next-sweep 6) (shim 6) (cloak 6)
  (slot-breaker 6 :enum BREAKERS) (slot-bought 6) (slot-left 6)
  trace (ending :enum RUNNING) alerted cracks wastes loud-exits (price :word) (tapped 6))

; What the rules note for the screen and the sound, and never read: a bit for each unit that has swept, whether a sweep
; has landed, the unit that has climbed highest, plus 8 times the state that it reached, and one more than a unit that
; has broadcast.
(deffields *news* NEWS-SIZE
  sweeping landed climb broadcaster)

(definline grain (breaker class)
  (tuned grain breaker class))

; The chain being run, as the studio packs it. The studio also defines each place's constant: CHAIN-… for the chain's
; own numbers and the start of each of its lists, SYSTEM-… within a system's record, and ZONE-… within a zone's.
; A zone's 0 asks for the default, so its watch is stored plus 1.
(defvar *chain* nil)

(definline chain-systems ()
  (blob-ref *chain* CHAIN-LENGTH))

(definline chain-threat ()
  (blob-ref *chain* CHAIN-THREAT))

(definline chain-payout ()
  (word-at *chain* CHAIN-PAYOUT))

(defn word-at (blob at)
  (+ (blob-ref blob at) (* 256 (blob-ref blob (+ at 1)))))

(definline authored-zones (index)
  (blob-ref *chain* (+ CHAIN-SYSTEMS SYSTEM-LENGTH (* index SYSTEM-SIZE))))

(definline authored (index zone field)
  (blob-ref *chain* (+ CHAIN-SYSTEMS SYSTEM-ZONES (* index SYSTEM-SIZE) (* zone ZONE-SIZE) field)))

(defn lock-strength (index zone)
  (let cuts (authored index zone ZONE-CUTS))
  (if (zero? cuts) (tuned cuts-per-lock) cuts))

(definline given (breaker)
  (blob-ref *chain* (+ CHAIN-GIVEN breaker)))

(definline sale-limit (breaker)
  (blob-ref *chain* (+ CHAIN-LIMITS breaker)))

; The traits of a unit that is present. Its sweeps may follow the operator to any zone, its climbs may pull its
; neighbours up, and it may broadcast the operator's position in place of gathering noise.
(defn follows? (unit)
  (= (tuned class-sweeps (ice-class unit)) CLASS-SWEEPS:ANYWHERE))

(definline pulls? (unit)
  (= (tuned class-climbs (ice-class unit)) CLASS-CLIMBS:WITH-NEIGHBOURS))

(definline class-broadcasts? (class)
  (= (tuned class-contact class) CLASS-CONTACT:BROADCASTS))

(defn broadcasts? (unit)
  (class-broadcasts? (ice-class unit)))

(definline present? (unit)
  (< (ice-class unit) GONE))

; Zones form a ring. CAR steps to the zone before and CDR to the zone after.
(definline zone-before (zone)
  (- (if (zero? zone) (zones) zone) 1))

(definline zone-after (zone)
  (if (= (+ zone 1) (zones)) 0 (+ zone 1)))
