; Who leads, by the measure that decides this mission, and where the game turned.

; The operator's lead after each ply, plus LEVEL.
(defconst LEVEL 128)
(defvar *leads* (make-blob LOGGED-PLIES))
(definline lead-at (slot) (- (blob-ref *leads* slot) LEVEL))

; The control points that the operator holds, less the opponent's.
(defn points-lead ()
  (let held 0)
  (each-point (i cell) (add! held (sign (- (point-lead i) EVEN-STANDING))))
  held)

; One share outweighs holding the control points and any lead in health together, and the points outweigh health.
(defconst SHARE-LEAD 12)
(defconst POINTS-LEAD 6)
(defconst MOST-HEALTH-LEAD 5)

(defn share-race? () (and (is (objective) WIN-SHARES) (control-points)))

; In a hunt, the marked unit's wounds count twice.
(defn present-lead ()
  (cond ((share-race?)
         (+ (* SHARE-LEAD (share-lead OPERATOR))
            (* POINTS-LEAD (sign (points-lead)))
            (clamp (round (/ (health-lead) 25)) (- 0 MOST-HEALTH-LEAD) MOST-HEALTH-LEAD)))
        ((not (units OPPONENT)) 0)
        (else (round (/ (+ (health-lead) (if (is (objective) CAPTURE) (- (tuned full-health) (health (goal))) 0)) 8)))))

; A finished game is led by its winner.
(defn note-lead ()
  (let lead (present-lead))
  (blob-set! *leads* (ply)
             (+ LEVEL (clamp (case (outcome) (WON (max lead SHARE-LEAD)) (LOST (min lead (- 0 SHARE-LEAD))) (DRAWN 0) (else lead))
                             -127 127))))

(defwords result-text standing 48 nil "" won "You won." lost "You lost." drawn "The game was drawn.")

; Each pair is for the operator's lead, and then the opponent's.
(defwords lead-text standing 48
  share.yours "You lead by 1 share." share.theirs "The opponent leads by 1 share."
  shares.yours "You lead by {lead:4} shares." shares.theirs "The opponent leads by {lead:4} shares."
  points.yours "You lead on control points." points.theirs "The opponent leads on control points."
  health.yours "You lead on health, by {lead:4}." health.theirs "The opponent leads on health, by {lead:4}.")
(defenum BY-A-SHARE BY-SHARES BY-POINTS BY-HEALTH)

(defn leading (measure lead) (lead-text (+ (* 2 measure) (if (< 0 lead) 0 1)) (abs lead)))

(defn standing-text ()
  (let shares-ahead (if (share-race?) (share-lead OPERATOR) 0))
  (cond ((< PLAYING (outcome)) (result-text (outcome)))
        ((not (units OPPONENT)) "")
        ((/= shares-ahead 0) (leading (if (is (abs shares-ahead) 1) BY-A-SHARE BY-SHARES) shares-ahead))
        ((and (share-race?) (/= (points-lead) 0)) (leading BY-POINTS (points-lead)))
        ((zero? (health-lead)) (words standing.level 48 "The game is level."))
        (else (leading BY-HEALTH (health-lead)))))

(defn swing (slot) (- (lead-at slot) (lead-at (- slot 1))))

; The ply on which whoever leads now took the lead for good. If they have led from the start, or only since the move that
; ended the game, it is the earlier ply that helped them most. nil if there is none.
(defn find-turning-point ()
  (let leader (sign (lead-at *live-ply*)))
  (let last (if (< PLAYING (logged *live-ply* OUTCOME-AT)) (- *live-ply* 1) *live-ply*))
  (let slot *live-ply*)
  (while (and (< *first-ply* slot) (is (sign (lead-at (- slot 1))) leader)) (dec! slot))
  (if (and (/= leader 0) (< *first-ply* slot) (<= slot last))
      slot
      (do (let most 0)
          (set slot nil)
          (for (earlier (+ *first-ply* 1) (+ last 1))
            (when (< most (* leader (swing earlier)))
              (set most (* leader (swing earlier)))
              (set slot earlier)))
          slot)))
