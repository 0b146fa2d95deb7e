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
    (when (and (= (ice-class unit) BLACK) (= (watch unit) (here)) (not (decoyed? unit)))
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

(defn answer-unit (unit)
  (let cuts (if (= (watch unit) (here)) (cuts-left (here)) 0))
  (let sweep (if (and (= (next-sweep unit) 1) (sweep-lands? unit)) 1 0))
  (cond ((or (not (present? unit)) (decoyed? unit) (< 0 (shim unit))) nil)
        ((and (= (ice-class unit) HUNTER) (< 1 (sweeps-within unit (beats-to-open))) (zero? (cloak unit)))
         (spending CLOAK))
        ((= (awareness unit) HUNTED) (spending GHOST))
        ((< 1 (- cuts (patience unit))) (spending SHIM))
        ((and (< 0 cuts) (< (patience unit) (+ 1 sweep)) (< INVISIBLE (awareness unit))) (spending GHOST))))

; Walks the ring in order and answers what is in front of it. It does not plan ahead.
(defn careful-move ()
  (or (answer-black)
      (answer-unit (here))
      (if (< 0 (cuts-left (here))) CUT STEP-ON)))

; Having read the briefing, it carries a SPIKE for each BLACK node before anything else can fill its slots.
(defn pack-for-black ()
  (dotimes (index (chain-systems))
    (dotimes (zone (authored-zones index))
      (when (= (authored index zone ZONE-CLASS) BLACK)
        (buy SPIKE)))))

; Makes one move, and is true if that was a cut. A careful player has a lapse, and rushes, `lapses` times in a hundred.
(defn play-as (player lapses)
  (when (and (= player CAREFUL) (zero? (+ (system) (slot-bought 0))) (= (cuts-left (here)) (tuned CUTS-PER-LOCK)))
    (pack-for-black))
  (when (= (cuts-to-go) (* (zones) (tuned CUTS-PER-LOCK)))
    (heading! (if (and (= player RUSHING) (zero? (here)) (zero? (rand-int 2))) STEP-BACK STEP-ON)))
  (let move (cond ((system-open?) (onward-move))
                  ((= player RANDOM) (random-move))
                  ((or (= player RUSHING) (< (rand-int 100) lapses)) (rushing-move))
                  (else (careful-move))))
  (make-move move)
  (= move CUT))

(expose play-as)
