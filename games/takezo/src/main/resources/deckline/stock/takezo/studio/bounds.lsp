; The solver's shortcuts: positions whose answer is known without searching them.
;
; A side may always pass. So if the operator could not win in time even against an opponent that only passed, there is
; no forced win; and if the operator would win by only passing, whatever the opponent did, there is one. Each figure here
; errs in favour of the side that moves. They hold for any game.json, but only for the stock rules: the studio does not
; use them once a project has changed the rules' Lisp.

(defconst HOPELESS -1)
(defconst CERTAIN 99999)

; A unit has four neighbours, and one of them is its attacker.
(defconst MOST-FLANKS 3)

; The most that a partner could add to each unit, and whether a side has two units that could come to act together.
(deffields *hopes* HOPES-SIZE (best-speed UNIT-SLOTS) (best-presence UNIT-SLOTS) (could-double 2))

; Units only ever leave the board, so what is true at the start of a search stays true.
(defn prepare-bounds ()
  (fill-bytes *hopes* 0 HOPES-SIZE 0)
  (dolist (unit (append (units OPERATOR) (units OPPONENT)))
    (dolist (friend (units (side-of unit)))
      (let id (if (is friend unit) NO-SYNERGY (synergy-of unit friend)))
      (best-speed! unit (max (best-speed unit) (synergy-bonus synergy-mobility id)))
      (best-presence! unit (max (best-presence unit) (synergy-bonus synergy-influence id)))
      (when (is id COMMAND-AND-CONTROL) (could-double! (side-of unit) 1)))))

; The most useful moves that a side can make up to turn `last`. Coming together and pairing cost some of them.
(defn moves-left (side last)
  (let begun (and (is side (to-move)) (< 0 (must-act))))
  (let turns (+ (- last (turn)) (if (or begun (and (is side OPERATOR) (is (to-move) OPPONENT))) 0 1)))
  (let most turns)
  (dolist (unit (and (< 0 (could-double side)) (units side)))
    (dolist (friend (units side))
      (when (and (/= unit friend) (is (synergy-of unit friend) COMMAND-AND-CONTROL))
        (set most (max most (- (* 2 turns)
                               (cond ((is (partner unit) friend) 0)
                                     ((or begun (< 0 (synergy-bonus synergy-mobility COMMAND-AND-CONTROL))) 0)
                                     ((is (gap (place unit) (place friend)) 1) 2)
                                     (else 3))))))))
  (if begun (+ most 1) most))

; The fewest moves in which a unit covers a distance. Pairing takes one move and may speed two units: half each.
(defn trips (unit distance)
  (let speed (tuned unit-mobility (unit-kind unit)))
  (let plain (ceil (/ distance speed)))
  (if (zero? (best-speed unit))
      plain
      (min plain (+ (ceil (/ distance (+ speed (best-speed unit)))) (if (zero? (partner unit)) 0.5 0)))))

(defn sorted-in (n numbers)
  (if (and numbers (< (car numbers) n)) (cons (car numbers) (sorted-in n (cdr numbers))) (cons n numbers)))

; A unit that stands still keeps its fort. The rest of its defence can be taken from it, but not in a single move.
(defn bare-blow (target moves)
  (+ (lone-blow target)
     (if (< 1 moves) (- (defence target) (if (member (place target) (forts (side-of target))) (tuned fort-defence) 0)) 0)))

(defn flanked (blow flanks) (max (tuned least-damage) (+ blow (* (tuned flank-damage) (min flanks MOST-FLANKS)))))

; The most that `attackers` can take in so many moves from a unit that stands still: the nearest come up and strike as
; they arrive, and then those that are there go on striking.
(defn most-damage (target attackers moves)
  (let present 0)
  (let journeys nil)
  (dolist (unit attackers)
    (let distance (inline-gap (unit-place unit) (unit-place target)))
    (if (is distance 1) (inc! present) (set journeys (sorted-in (trips unit (- distance 1)) journeys))))
  (if (and (zero? present) (or (not journeys) (< moves (car journeys))))
      0
      (do (let blow (bare-blow target moves))
          (let dealt 0)
          (let most (if (zero? present) 0 (* moves (flanked blow (- present 1)))))
          (while (and journeys (<= (car journeys) moves))
            (set moves (- moves (car journeys)))
            (add! dealt (flanked blow present))
            (set most (max most (+ dealt (* (floor moves) (flanked blow present)))))
            (inc! present)
            (set journeys (cdr journeys)))
          most)))

; What `side` would have to spare in taking all of `victims`, or HOPELESS.
(defn spare-damage (side victims moves)
  (let attackers (units side))
  (let spare (if (and victims (<= (length victims) moves)) 0 HOPELESS))
  (let strikes 0)
  (dolist (victim victims)
    (unless (< spare 0)
      (let over (- (most-damage victim attackers moves) (health victim)))
      (set spare (if (< over 0) HOPELESS (+ spare over)))
      (when (and (cdr victims) (<= 0 over))
        (add! strikes (ceil (/ (health victim) (flanked (bare-blow victim moves) (- (length attackers) 1))))))))
  (if (< moves strikes) HOPELESS spare))

; A line and a triangle lie within one step of their middle. A square covers `cell` and three more to its right and below.
(defn way-to-shape (unit cell)
  (let from (unit-place unit))
  (if (is (goal) SQUARE)
      (min (inline-gap from cell) (inline-gap from (+ cell 1))
           (inline-gap from (+ cell STRIDE)) (inline-gap from (+ cell STRIDE 1)))
      (max 0 (- (inline-gap from cell) 1))))

; The moves that the operator would have to spare in forming the shape where that is easiest.
(defn spare-moves (moves)
  (let ours (units OPERATOR))
  (let needed (if (is (goal) SQUARE) 4 3))
  (let edge (if (is (goal) SQUARE) (- (size) 1) (size)))
  (let least CERTAIN)
  (dotimes (row (if (or (zero? moves) (< (length ours) needed)) 0 edge))
    (dotimes (column edge)
      (let cell (cell-at row column))
      (let journeys nil)
      (let sum 0)
      (dolist (unit ours) (set journeys (sorted-in (trips unit (way-to-shape unit cell)) journeys)))
      (dotimes (i needed)
        (add! sum (car journeys))
        (set journeys (cdr journeys)))
      (set least (min least sum))))
  (if (< moves least) HOPELESS (floor (* 2 (- moves least)))))

; Whether the opponent could take any one of the operator's units, if they stood still.
(defn could-lose-one? (moves)
  (let theirs (units OPPONENT))
  (let found nil)
  (dolist (unit (units OPERATOR))
    (when (and (not found) (<= (health unit) (most-damage unit theirs moves))) (set found t)))
  found)

; The most influence on a cell that the opponent could add.
(defn most-gain (cell moves)
  (let sum 0)
  (let most 0)
  (let bonuses 0)
  (dolist (unit (units OPPONENT))
    (let distance (gap (place unit) cell))
    (let nearest (max 0 (- distance (* moves (+ (tuned unit-mobility (kind unit)) (best-speed unit))))))
    (let gain (- (max 0 (- (+ (tuned influence) (best-presence unit)) nearest)) (max 0 (- (presence unit) distance))))
    (add! sum gain)
    (add! bonuses (best-presence unit))
    (set most (max most gain)))
  (min sum (+ (* moves most) bonuses)))

; How many more control points the operator holds than the opponent, at worst, after so many of the opponent's moves.
(defn surely-held (moves)
  (let held 0)
  (each-point (i cell)
    (add! held (sign (- (point-lead i) EVEN-STANDING (if (zero? moves) 0 (most-gain cell moves))))))
  held)

; The operator's shares come as its turns begin: each turn after this one, and the one after `last`.
(defn share-prospect (last)
  (let at-limit (<= (turn-limit) last))
  (let chances (+ (- last (turn)) (if at-limit 0 1)))
  (let held (surely-held 0))
  (let most (+ (shares OPERATOR) (if (and (is (to-move) OPPONENT) (< held 1)) (max 0 (- chances 1)) chances)))
  (let replies (moves-left OPPONENT last))
  (cond ((and (< most (goal)) (or (not at-limit) (< most (shares OPPONENT)))) HOPELESS)
        ((and (< 0 held) (or (<= (goal) most) (< (shares OPPONENT) most)) (< 0 (surely-held replies)) (not (could-lose-one? replies)))
         CERTAIN)
        (else (let score (* 8 (+ held MOST-POINTS)))
              (each-point (i cell) (add! score (+ 4 (clamp (- (point-lead i) EVEN-STANDING) -4 4))))
              score)))

(defn survival-prospect (last)
  (let replies (moves-left OPPONENT last))
  (if (if (is (contract-class) MASTERY-CHALLENGE) (could-lose-one? replies) (<= 0 (spare-damage OPPONENT (units OPERATOR) replies)))
      (total-health OPERATOR)
      CERTAIN))

; The units that the operator would have to take to win by force of arms.
(defn operators-victims () (if (is (objective) CAPTURE) (list (goal)) (units OPPONENT)))

; Whether the operator can force a win with its turns up to `last`: HOPELESS, CERTAIN, or a number from 0 that is
; greater where a win looks likelier.
(defn prospect (last)
  (let moves (moves-left OPERATOR last))
  (max (spare-damage OPERATOR (operators-victims) moves)
       (case (objective)
         (WIN-SHARES (share-prospect last))
         (FORM-PATTERN (spare-moves moves))
         (SURVIVE (if (< last (turn-limit)) HOPELESS (survival-prospect last)))
         (else HOPELESS))))

(expose prepare-bounds prospect)
