; Who can strike whom next turn, and how hard.

; From 0, safe, to 4, critical.
(defn threat-band (amount)
  (cond ((< amount (tuned band-from BAND:LOW)) 0)
        ((< amount (tuned band-from BAND:MEDIUM)) 1)
        ((< amount (tuned band-from BAND:HIGH)) 2)
        ((< amount (tuned band-from BAND:CRITICAL)) 3)
        (else 4)))

; The enemies that could strike a unit where it stands.
(defn attackers (unit)
  (let side (other (side-of unit)))
  (let cut (unsupplied side))
  (let found nil)
  (dolist (foe (units side))
    (when (< (gap (place foe) (place unit)) (+ (mobility foe cut) 2))
      (dolist (move (ranging-moves foe cut (list unit)))
        (when (and (< 0 (move-target move)) (/= foe (car found))) (push! foe found)))))
  found)

; The hardest strike that the other side could land on a unit if it stood on `cell`.
(defn threat-at (unit cell)
  (let mark *journal*)
  (let worst 0)
  (relocate unit cell)
  (dolist (foe (attackers unit)) (set worst (max worst (damage foe unit))))
  (undo-to mark)
  worst)
