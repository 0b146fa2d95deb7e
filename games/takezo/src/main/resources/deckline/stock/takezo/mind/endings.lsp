; Wins and losses in one turn. The search is selective and could overlook them, so they are found here, exactly.

(defconst TRIAL-WORK 14)
(defconst RANGING-WORK 70)
(defconst MORTAL-WORK 20)

; The move that last won in a trial. It usually answers the next one too, so it is tried first.
(defvar *answer* PASS)

(definline last-move? () (and (is (turn) (turn-limit)) (is (to-move) OPPONENT)))
(defn forming? () (and (is (objective) FORM-PATTERN) (is (to-move) OPERATOR)))

; The enemies on whom a strike could decide the game, in a turn with this many strikes.
(defn mortal-foes (strikes)
  (let foes (units (other (to-move))))
  (let found nil)
  (spend! MORTAL-WORK)
  (dolist (foe foes)
    (when (vital? foe) (push! foe found)))
  (if (or (last-move?) (<= (length foes) strikes)) foes found))

; Whether a unit's partner acts after it, and might then end the game. If so, any move of the unit may prepare that.
(defn prepares? (unit)
  (let mate (partner unit))
  (let found (forming?))
  (and (zero? (must-act))
       (is (synergy unit) COMMAND-AND-CONTROL)
       (do (dolist (foe (mortal-foes 2))
             (when (< (gap (place mate) (place foe)) (+ (mobility mate nil) 2)) (set found t)))
           found)))

; Makes a move, and says whether `side` has then won, or can with its pair's second move.
(defmacro wins-after? (side move)
  `(do (spend! TRIAL-WORK)
       (apply-move ,move)
       (or (is (outcome) (victory-of ,side)) (and (is (outcome) PLAYING) (< 0 (must-act)) (winning-move)))))

(defn wins-by? (move)
  (let mark *journal*)
  (let side (to-move))
  (let won (wins-after? side move))
  (undo-to mark)
  won)

; Whether a unit is near enough for any of its moves to win: PREPARES if all of them might.
(defconst PREPARES 0)
(defn hope-of (unit foes)
  (let near (if (prepares? unit) PREPARES (forming?)))
  (dolist (foe foes)
    (when (and (not near)
               (< (gap (place unit) (place foe)) (+ (mobility unit nil) 2))
               (or (last-move?) (<= (health foe) (damage unit foe))))
      (set near t)))
  (spend! (if (forming?) (* 4 RANGING-WORK) near RANGING-WORK (length foes)))
  near)

; Those of some moves that strike one of `foes` or complete the shape.
(defn hopeful (moves foes)
  (let found nil)
  (dolist (move moves)
    (when (or (member (move-target move) foes)
              (and (forming?) (zero? (move-target move)) (completes-pattern? (move-unit move) (move-cell move))))
      (push! move found)))
  (reverse found))

; A move with which the side to move wins this turn, or nil. For a pair it runs twice over beneath `survives?`, where the
; root stack is deepest, so it is one loop with no arguments.
(defn winning-move ()
  (let foes (mortal-foes 1))
  (let left (actors))
  (let moves (and (last-move?) (list PASS)))
  (let mark *journal*)
  (let side (to-move))
  (while (and (or moves left) (not (and moves (wins-after? side (car moves)))))
    (undo-to mark)
    (set moves (cdr moves))
    (when (and left (not moves))
      (let hope (hope-of (car left) foes))
      (when hope (set moves (unit-moves (car left))))
      (when (is hope t) (set moves (hopeful moves foes)))
      (set left (cdr left))))
  (undo-to mark)
  (car moves))

(defn answer-wins? ()
  (and (/= *answer* PASS) (do (spend! RANGING-WORK) (legal? *answer*)) (wins-by? *answer*)))

; Whether `side`, whose turn is over, has not lost and will not lose to the next turn.
(defmacro holds-out? (side)
  `(cond ((/= (outcome) PLAYING) (/= (outcome) (victory-of (other ,side))))
         ((is (to-move) ,side) t)
         ((answer-wins?) nil)
         (else (set *answer* (or (winning-move) PASS))
               (and (is *answer* PASS) (not (and (last-move?) (wins-by? PASS)))))))

; Whether the side to move can finish its turn with `move`, and hold out. A pair's second unit tries passing first.
(defn survives? (move)
  (let mark *journal*)
  (let side (to-move))
  (spend! TRIAL-WORK)
  (apply-move move)
  (let midway *journal*)
  (let seconds (and (is (outcome) PLAYING) (< 0 (must-act)) (list PASS)))
  (let safe (and (not seconds) (holds-out? side)))
  (while seconds
    (spend! TRIAL-WORK)
    (apply-move (car seconds))
    (set safe (holds-out? side))
    (undo-to midway)
    (set seconds (and (not safe) (if (is (car seconds) PASS) (unit-moves (must-act)) (cdr seconds)))))
  (undo-to mark)
  safe)
