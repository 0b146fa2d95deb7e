; Three kinds of player, whose runs measure how hard a chain is. Each buys a breaker when it wants one.

(defenum RUSHING CAREFUL RANDOM)

; Cuts each lock and moves on, whichever way it set out. It buys nothing, and fumbles one beat in ten.
(defn rushing-move ()
  (cond ((zero? (rand-int 10)) WAIT)
        ((< 0 (cuts-left (here))) CUT)
        (else (heading))))

(defn random-move ()
  (let move (rand-int 5))
  (let breaker (rand-int BREAKERS))
  (cond ((and (= move 4) (can-use? breaker)) (+ SPEND breaker))
        ((and (<= CUT move) (< 0 (cuts-left (here)))) CUT)
        ((<= move STEP-ON) move)
        (else WAIT)))

; The move that spends `breaker` here, unless it would be wasted or cannot be had.
(defn spending (breaker)
  (and (/= (grade-here breaker) WASTED) (can-use? breaker) (+ SPEND breaker)))

(defn black-watcher ()
  (let watcher nil)
  (dotimes (unit (zones))
    (when (and (present? unit) (broadcasts? unit) (= (watch unit) (here)) (not (decoyed? unit)))
      (set watcher unit)))
  watcher)

; Turns BLACK onto a lock that is already cut, going on round the ring first if it guards the way in.
(defn answer-black ()
  (let watcher (and (< 0 (cuts-left (here))) (black-watcher)))
  (when watcher
    (or (and (= watcher (here))
             (spending SPIKE)
             (cond ((zero? (cuts-left (zone-before (here)))) (spending SPIKE))
                   ((zero? (here)) STEP-ON)))
        (spending DECOY))))

; Of the units that watch this zone, the one that will stand least.
(defn touchiest-watcher ()
  (let watcher nil)
  (dotimes (unit (zones))
    (when (and (present? unit) (= (watch unit) (here)) (not (decoyed? unit)) (zero? (shim unit))
               (not (broadcasts? unit)) (< (awareness unit) HUNTED)
               (or (not watcher) (< (patience unit) (patience watcher))))
      (set watcher unit)))
  watcher)

; A unit that will sweep the operator up wherever they stand, unless something is done.
(defn pressing? (unit)
  (and (present? unit) (follows? unit) (zero? (cloak unit)) (not (decoyed? unit))
       (< 1 (sweeps-within unit (beats-to-open)))))

; Goes to the first such unit and CLOAKs it. With no CLOAK to be had, it STALLs a sweep that would make one climb.
(defn answer-followers ()
  (let move nil)
  (dotimes (unit (zones))
    (when (and (not move) (pressing? unit))
      (set move (cond ((and (/= (grain CLOAK (ice-class unit)) WASTED) (can-use? CLOAK))
                       (if (= unit (here)) (+ SPEND CLOAK) (step-toward unit)))
                      ((and (= (next-sweep unit) 1) (< (patience unit) 2)) (spending STALL))))))
  move)

; Keeps the next cut from making `unit` hunt: by stepping out of its sweep, or with the usual breaker.
(defn answer-watcher (unit)
  (let cuts (cuts-left (here)))
  (let own (= unit (here)))
  (let excess (- cuts (patience unit)))
  (cond ((and (= (next-sweep unit) 1) (< 1 (cadence unit)) (sweep-lands? unit) (not (follows? unit)) (<= 0 excess))
         STEP-ON)
        ((and (< 3 excess) (not own) (spending DECOY)))
        ((and (< 1 excess) own (spending SHIM)))
        ((and (< (patience unit) 1) (< INVISIBLE (awareness unit)))
         (or (and own (spending GHOST)) (spending HUSH) (and own (spending SCRUB))))))

; Walks the ring in order and answers what is in front of it. It does not plan ahead.
(defn careful-move ()
  (let watcher (and (< 0 (cuts-left (here))) (touchiest-watcher)))
  (or (answer-followers)
      (answer-black)
      (and (= (awareness (here)) HUNTED) (or (spending GHOST) (spending SCRUB)))
      (and watcher (answer-watcher watcher))
      (cond ((< 0 (cuts-left (here))) CUT)
            ((and (zero? (cuts-left (zone-after (here)))) (< 0 (cuts-left (zone-before (here))))) STEP-BACK)
            (else STEP-ON))))

; Having read the briefing, it carries a SPIKE for each BLACK node before anything else can fill its slots.
(defn pack-for-black ()
  (dotimes (index (chain-systems))
    (dotimes (zone (authored-zones index))
      (when (class-broadcasts? (authored index zone ZONE-CLASS))
        (buy SPIKE)))))

(defn untouched? ()
  (let whole 0)
  (dotimes (zone (zones))
    (add! whole (lock-strength (system) zone)))
  (= (cuts-to-go) whole))

; Makes one move, and is true if that was a cut. A careful player has a lapse, and rushes, `lapses` times in a hundred.
(defn play-as (player lapses)
  (when (untouched?)
    (when (and (= player CAREFUL) (zero? (+ (system) (price))))
      (pack-for-black))
    (heading! (if (and (= player RUSHING) (zero? (here)) (zero? (rand-int 2))) STEP-BACK STEP-ON)))
  (let move (cond ((system-open?) (onward-move))
                  ((= player RANDOM) (random-move))
                  ((or (= player RUSHING) (< (rand-int 100) lapses)) (rushing-move))
                  (else (careful-move))))
  (make-move move)
  (= move CUT))

(expose play-as)
