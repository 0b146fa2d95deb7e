; A move made for good: the rules apply it, and the state notes what it was, for the history and for an opponent
; that learns.

(page record aid)

(defn classify (unit target danger)
  (let closing nil)
  (dolist (foe (units (other (side-of unit))))
    (let distance (gap (place unit) (place foe)))
    (when (and (< distance 3) (< distance (gap (last-from) (place foe)))) (set closing t)))
  (cond ((<= (health unit) danger) SACRIFICING)
        ((is (side-of target) (other (side-of unit))) ATTACKING)
        (closing ENCIRCLING)
        (else GUARDING)))

; A share counts as 80 health, and a step of `standing` as 10.
(defn note-standing ()
  (standing! (clamp (+ EVEN-STANDING (* 8 (share-lead OPERATOR)) (round (/ (health-lead) 10))) 0 255)))

(defn play-move (move)
  (let unit (move-unit move))
  (let target (move-target move))
  (let newest (* HABITS (to-move)))
  (let foes (other (to-move)))
  (let before (total-health foes))
  (last-unit! unit)
  (last-from! (place unit))
  (last-to! (move-cell move))
  (last-target! target)
  (apply-move move)
  (last-damage! (- before (total-health foes)))
  (last-threat! (if (is move PASS) 0 (min 255 (threat-at unit (place unit)))))
  (dotimes (i (- HABITS 1))
    (habit! (- (+ newest HABITS -1) i) (habit (- (+ newest HABITS -2) i))))
  (habit! newest (if (is move PASS) GUARDING (classify unit target (last-threat))))
  (note-standing)
  (ply! (+ (ply) 1))
  (set *journal* nil))
