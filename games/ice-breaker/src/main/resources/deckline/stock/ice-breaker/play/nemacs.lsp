; The forms that the cart adds to nEmacs. A node is a zone of the current system, counted from 0.
; Those that act play real moves, which cost beats as keys do, and give nil outside a run.

(defvar *spawn-handler* nil)

(defn scan (node)
  (scan-node node))

(defn scan-class (node)
  (class-of-node node))

(defn trace-level ()
  (shown-trace))

(defn hunter-nearby? ()
  (hunter-beside-operator?))

; Takes the shorter way round. True on arrival.
(defn slip-to (node)
  (redrawn (walk-to node)))

; `tool` names a breaker, as in ':ghost or 'ghost. Gives its grade, or nil if there is none in the loadout.
(defn break-ice (node tool)
  (redrawn (run-breaker node tool)))

; Reports the run from an open system. With ':clean it goes only if no unit was ever hunted; with ':burned it
; withdraws even from a locked one. True if the run ended.
(defn egress (how)
  (redrawn (leave-chain how)))

(defn redrawn (result)
  (refresh)
  result)

(defn set-spawn-handler (handler)
  (set *spawn-handler* handler)
  t)

(defvar on-hunter-spawn
  (mac body (list set-spawn-handler (cons 'fn (cons nil body)))))

(defvar when-trace-above
  (mac (level . body) (list 'if (list '< level (list trace-level)) (cons 'do body))))

(export scan scan-class trace-level hunter-nearby? slip-to break-ice egress on-hunter-spawn when-trace-above)

(page scripts errand)

(defconst CLASS-KEYWORDS '(:junk :red :hunter :black nil))
(defconst STATE-KEYWORDS '(:invisible :signature :hunted))
(defconst GRADE-KEYWORDS '(:clean :noisy :wasted))
(defconst TOOL-NAMES '("ghost" "stall" "tap" "hush" "cloak" "spike" "shim" "scrub" "decoy" "crack"))

(defn node? (node)
  (and (is (type-of node) ':number) (<= 0 node) (< node (zones)) (= node (floor node))))

(defn scan-node (node)
  (when (node? node)
    (list ':subject node
          ':class (nth CLASS-KEYWORDS (ice-class node))
          ':state (nth STATE-KEYWORDS (awareness node))
          ':watch (watch node)
          ':next-sweep (next-sweep node)
          ':cuts-left (cuts-left node))))

(defn class-of-node (node)
  (and (node? node) (nth CLASS-KEYWORDS (ice-class node))))

(defn hunter-beside-operator? ()
  (or (= (ice-class (here)) HUNTER)
      (= (ice-class (zone-before (here))) HUNTER)
      (= (ice-class (zone-after (here))) HUNTER)))

; True during a run. A script's page and a turn's errands do not fit beside the screen's, so that goes for now.
(defn ready-to-play ()
  (page-out screen)
  (= *screen* RUN-SCREEN))

(defn walk-to (node)
  (while (and (ready-to-play) (node? node) (/= node (here)))
    (play-move (if (<= (* 2 (mod (+ (- node (here)) (zones)) (zones))) (zones)) STEP-ON STEP-BACK)))
  (and (ready-to-play) (is node (here))))

(defn run-breaker (node tool)
  (let slot nil)
  (dotimes (breaker BREAKERS)
    (let name (nth TOOL-NAMES breaker))
    (when (or (is (str tool) name) (is (str tool) (str ":" name)))
      (set slot (slot-holding breaker))))
  (when (and slot (walk-to node))
    (let grade (grade-here (slot-breaker slot)))
    (set *fresh* t)
    (selected! slot)
    (speak-of-crack)
    (play-move (+ SPEND slot))
    (nth GRADE-KEYWORDS grade)))

(defn leave-chain (how)
  (and (ready-to-play)
       (cond ((system-open?) (and (not (and (is how ':clean) (< 0 (alerted)))) (play-move REPORT)))
             ((is how ':burned) (play-move WITHDRAW)))))
