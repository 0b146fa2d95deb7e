; The forms that the cart adds to nEmacs. A node is a zone of the current system, counted from 0.
; Those that act play real moves, which cost beats as keys do, and give nil outside a run.

(defvar *spawn-handler* nil)

(defn trace-level ()
  (shown-trace))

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

; A row's key in game.json, which no cart rewords.
(defmacro row-key (table row)
  (let keys (table-column (named table "-key")))
  `(case ,row ,@(map (fn (index) (list index (nth keys index))) (range 0 (length keys)))))

(defn class-keyword (class)
  (and (< class GONE) (string->symbol (str ":" (row-key class class)))))

(defn node? (node)
  (and (is (type-of node) ':number) (<= 0 node) (< node (zones)) (= node (floor node))))

(defn scan (node)
  (when (node? node)
    (list ':subject node
          ':class (class-keyword (ice-class node))
          ':state (case (awareness node) (INVISIBLE ':invisible) (SIGNATURE ':signature) (HUNTED ':hunted))
          ':watch (watch node)
          ':next-sweep (next-sweep node)
          ':cuts-left (cuts-left node))))

(defn scan-class (node)
  (and (node? node) (class-keyword (ice-class node))))

(defn hunter-nearby? ()
  (or (= (ice-class (here)) HUNTER)
      (= (ice-class (zone-before (here))) HUNTER)
      (= (ice-class (zone-after (here))) HUNTER)))

(definline ready-to-play ()
  (= *screen* RUN-SCREEN))

(defn walk-to (node)
  (while (and (ready-to-play) (node? node) (/= node (here)))
    (play-move (step-toward node)))
  (and (ready-to-play) (is node (here))))

(defn run-breaker (node tool)
  (let slot nil)
  (dotimes (breaker BREAKERS)
    (let name (row-key breaker breaker))
    (when (or (is (str tool) name) (is (str tool) (str ":" name)))
      (set slot (slot-holding breaker))))
  (when (and slot (walk-to node))
    (let grade (grade-here (slot-breaker slot)))
    (selected! slot)
    (signal ice-crack)
    (play-move (+ SPEND slot))
    (case grade (CLEAN ':clean) (NOISY ':noisy) (WASTED ':wasted))))

(defn leave-chain (how)
  (and (ready-to-play)
       (cond ((system-open?) (and (not (and (is how ':clean) (< 0 (alerted)))) (play-move REPORT)))
             ((is how ':burned) (play-move WITHDRAW)))))
