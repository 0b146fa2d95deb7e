; Small chains and short ways to play them, for the tests of the rules. The tuning is the standard one.

(include "rules/rules.lsp")

; A zone is (class threshold cadence first-sweep watch cuts), and may stop after any of those.
(defn chain-of (systems)
  (let chain (make-blob (+ CHAIN-TUNING 1)))
  (fill-bytes chain CHAIN-LIMITS BREAKERS NO-LIMIT)
  (blob-set! chain CHAIN-THREAT 3)
  (%set-word chain CHAIN-PAYOUT 1000)
  (blob-set! chain CHAIN-LENGTH (length systems))
  (let start CHAIN-SYSTEMS)
  (dolist (ring systems)
    (blob-set! chain (+ start SYSTEM-LENGTH) (length ring))
    (dotimes (zone (length ring))
      (let values (nth ring zone))
      (dolist (field (list ZONE-CLASS ZONE-THRESHOLD ZONE-CADENCE ZONE-FIRST-SWEEP ZONE-WATCH ZONE-CUTS))
        (when (car values)
          (blob-set! chain (+ start SYSTEM-ZONES (* zone ZONE-SIZE) field)
                     (if (= field ZONE-WATCH) (+ (car values) 1) (car values))))
        (set values (cdr values))))
    (add! start SYSTEM-SIZE))
  chain)

; A unit that does not sweep during a test.
(defn idle (class threshold watched)
  (list class threshold 99 nil watched))

(defn sleepy-system ()
  (list (idle JUNK 9) (idle JUNK 9) (idle JUNK 9) (idle JUNK 9)))

; Starts a chain whose first system has these zones, with two sleepy systems after it.
(defn start ring
  (new-run (chain-of (list ring (sleepy-system) (sleepy-system)))))

; The same, with `zone` first and three idle JUNK of the default threshold after it.
(defn start-at (zone)
  (start zone (idle JUNK) (idle JUNK) (idle JUNK)))

(defn play moves
  (dolist (move moves)
    (unless (legal? move)
      (raise (str "move " move " is not legal")))
    (apply-move move)))

(defn wait (beats)
  (dotimes (beat beats)
    (play WAIT)))

(defn use (breaker)
  (play (+ SPEND (buy breaker))))

(defn open-system ()
  (while (not (system-open?))
    (play (if (zero? (cuts-left (here))) STEP-ON CUT))))

(defn finish-chain ()
  (open-system)
  (while (not (last-system?))
    (play LINK)
    (open-system))
  (play REPORT))

; Each unit's awareness and accum, as in "1:0 0:1 0:0 0:0".
(defn alarms ()
  (let text "")
  (dotimes (unit (zones))
    (set text (str text (if (zero? unit) "" " ") (awareness unit) ":" (accum unit))))
  text)

(defn retuned (place value body)
  (let standard (blob-ref *tuning* place))
  (blob-set! *tuning* place value)
  (body)
  (blob-set! *tuning* place standard))
