; What a position means for the units in it: synergy, supply, influence, patterns and damage.

(defconst NO-SYNERGY 0)
(defconst COMMAND-AND-CONTROL SYNERGY:EXECUTIVE-COMMS)

; A row for each kind of unit, and a column for its partner's kind, which hold the synergy that game.json gives the two.
(defmacro defsynergies (name)
  (let kinds (table-column 'unit-key))
  (let cells nil)
  (dolist (a kinds)
    (dolist (b kinds)
      (set cells (cons 0 cells))
      (dolist (id (range 1 (+ (constant 'SYNERGY-COUNT) 1)))
        (let pair (list (nth (table-column 'synergy-one) id) (nth (table-column 'synergy-other) id)))
        (when (or (equal? pair (list a b)) (equal? pair (list b a))) (setcar cells id)))))
  `(defbytes ,name ,@(reverse cells)))
(defsynergies SYNERGIES)

(defn synergy-of (a b) (blob-ref SYNERGIES (+ (* KINDS (kind a)) (kind b))))

; The synergy that a unit enjoys now. A pair outlasts being apart, but gives nothing meanwhile.
(defn synergy (unit)
  (let mate (partner unit))
  (if (and (< 0 mate) (is (gap (place unit) (place mate)) 1))
      (synergy-of unit mate)
      NO-SYNERGY))

; The units of `side` next to a cell.
(defn beside (cell side)
  (let found nil)
  (each-neighbour (next cell)
    (when (is (side-of (occupant next)) side) (push! (occupant next) found)))
  found)

; The units of a side that no chain of links joins to an Executive. A side without one has none.
(defn unsupplied (side)
  (let linked nil)
  (let rest nil)
  (dolist (unit (units side))
    (if (is (kind unit) EXECUTIVE) (push! unit linked) (push! unit rest)))
  (unless linked (set rest nil))
  (while (and linked rest)
    (let from (place (car linked)))
    (let far nil)
    (set linked (cdr linked))
    (dolist (unit rest)
      (if (< (tuned supply-link) (inline-gap from (unit-place unit))) (push! unit far) (push! unit linked)))
    (set rest far))
  rest)

; `cut` is the side's unsupplied units.
(defn mobility (unit cut)
  (let steps (+ (tuned unit-mobility (kind unit)) (synergy-bonus synergy-mobility (synergy unit))))
  (if (and (< 1 steps) (member unit cut))
      (max 1 (- steps (tuned supply-penalty)))
      steps))

; A unit's influence on its own cell. It falls by one with each step.
(defn presence (unit) (+ (tuned influence) (synergy-bonus synergy-influence (synergy unit))))

; The influence on a cell of a unit on `from` whose presence is `power`. As with `gap`, only the innermost loop is worth
; the room of writing it out.
(definline inline-influence (cell from power)
  (let share (- power (inline-gap from cell)))
  (if (< 0 share) share 0))
(defn influence-on (cell from power) (inline-influence cell from power))

; The most influence that the tuning lets a synergy add.
(defconst MOST-BONUS 2)

; The influence of `side` on a cell, less the other side's.
(defn margin (side cell)
  (let sum 0)
  (let furthest (+ (tuned influence) MOST-BONUS))
  (for (at (+ UNIT-PLACE-AT 1) (+ UNIT-PLACE-AT UNIT-SLOTS))
    (when (< (inline-gap (blob-ref *state* at) cell) furthest)
      (let unit (- at UNIT-PLACE-AT))
      (let share (- (if (zero? (partner unit)) (tuned influence) (presence unit)) (gap (unit-place unit) cell)))
      (when (and (< 0 share) (< 0 (place unit)))
        (set sum (if (is (side-of unit) side) (+ sum share) (- sum share))))))
  sum)

(defn sign (n) (if (< 0 n) 1 (< n 0) -1 0))

; Any three connected units are a line or an L, so a unit is in a pattern just when its group has three.
(defn in-pattern? (unit)
  (let side (side-of unit))
  (let friends (beside (place unit) side))
  (and friends (or (cdr friends) (cdr (beside (place (car friends)) side)))))

(defenum LINE TRIANGLE SQUARE)

(defn operator-at? (cell) (is (side-of (occupant cell)) OPERATOR))

(defn defence (unit)
  (+ (synergy-bonus synergy-defence (synergy unit))
     (if (member (place unit) (forts (side-of unit))) (tuned fort-defence) 0)
     (if (in-pattern? unit) (tuned pattern-defence) 0)))

(defn plain-blow (target) (ceil (/ (tuned full-health) (tuned unit-capture-cost (kind target)))))
(definline lone-blow (target) (- (plain-blow target) (defence target)))

; A blow with every enemy beside the target counted as a flank. It is the same for each attacker.
(defn massed-blow (target)
  (+ (lone-blow target) (* (tuned flank-damage) (length (beside (place target) (other (side-of target)))))))

; An attacker that starts `distance` from the target does not flank for itself.
(definline blow-from (massed distance)
  (max (if (is distance 1) (- massed (tuned flank-damage)) massed) (tuned least-damage)))

; What a strike would take, from whichever side of the target it came.
(defn damage (attacker target) (blow-from (massed-blow target) (gap (place attacker) (place target))))
