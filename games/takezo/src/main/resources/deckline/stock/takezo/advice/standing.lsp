; Who leads, by the measure that decides this mission, and where the game turned.

; The operator's lead after each ply, plus LEVEL.
(defconst LEVEL 128)
(defvar *leads* (make-blob BOOKMARK-SLOT))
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

(defn side-leading (lead) (if (< 0 lead) "You lead" "The opponent leads"))

(defn standing-text ()
  (let shares-ahead (if (share-race?) (share-lead OPERATOR) 0))
  (cond ((< PLAYING (outcome)) (case (outcome) (WON "You won.") (LOST "You lost.") (else "The game was drawn.")))
        ((not (units OPPONENT)) "")
        ((/= shares-ahead 0) (str (side-leading shares-ahead) " by " (counted (abs shares-ahead) "share") "."))
        ((and (share-race?) (/= (points-lead) 0)) (str (side-leading (points-lead)) " on control points."))
        ((zero? (health-lead)) "The game is level.")
        (else (str (side-leading (health-lead)) " on health, by " (abs (health-lead)) "."))))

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
