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

(defn wins-by? (move)
  (let mark *journal*)
  (let side (to-move))
  (spend! TRIAL-WORK)
  (apply-move move)
  (let won (or (is (outcome) (victory-of side)) (and (is (outcome) PLAYING) (< 0 (must-act)) (winning-move))))
  (undo-to mark)
  won)

; The first of a unit's moves that wins, leaving untried those that could not.
(defn winning-move-of (unit foes)
  (let any (prepares? unit))
  (let near (or any (forming?)))
  (let found nil)
  (dolist (foe foes)
    (when (and (< (gap (place unit) (place foe)) (+ (mobility unit nil) 2))
               (or (last-move?) (<= (health foe) (damage unit foe))))
      (set near t)))
  (spend! (if (forming?) (* 4 RANGING-WORK) near RANGING-WORK (length foes)))
  (dolist (move (and near (unit-moves unit)))
    (when (and (not found)
               (or any
                   (member (move-target move) foes)
                   (and (forming?) (zero? (move-target move)) (completes-pattern? unit (move-cell move))))
               (wins-by? move))
      (set found move)))
  found)

; A move with which the side to move wins this turn, or nil.
(defn winning-move ()
  (let foes (mortal-foes 1))
  (let found (and (last-move?) (wins-by? PASS) PASS))
  (dolist (unit (actors))
    (unless found (set found (winning-move-of unit foes))))
  found)

(defn answer-wins? ()
  (and (/= *answer* PASS) (do (spend! RANGING-WORK) (legal? *answer*)) (wins-by? *answer*)))

; Whether the side to move can finish its turn with `move`, and neither lose by it nor lose to the next turn.
(defn survives? (move)
  (let mark *journal*)
  (let side (to-move))
  (spend! TRIAL-WORK)
  (apply-move move)
  (let safe (/= (outcome) (victory-of (other side))))
  (when (is (outcome) PLAYING)
    (cond ((< 0 (must-act))
           (set safe (survives? PASS))
           (dolist (second (and (not safe) (unit-moves (must-act))))
             (unless safe (set safe (survives? second)))))
          ((is (to-move) side) nil)
          ((answer-wins?) (set safe nil))
          (else (set *answer* (or (winning-move) PASS))
                (set safe (and (is *answer* PASS) (not (and (last-move?) (wins-by? PASS))))))))
  (undo-to mark)
  safe)
