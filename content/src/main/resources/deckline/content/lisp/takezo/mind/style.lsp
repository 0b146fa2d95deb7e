; How each personality weighs a position. A style is a row of the tuning's style table.

(page mind aid)

(defenum STYLE-BALANCED STYLE-AGGRESSIVE STYLE-DEFENSIVE
         STYLE-VERSUS-GUARD STYLE-VERSUS-ATTACK STYLE-VERSUS-ENCIRCLING STYLE-VERSUS-SACRIFICE
         STYLE-CONSOLIDATION STYLE-EXPANSION STYLE-SEVERANCE)

; What most of a side's last five moves were. The latest settles a tie.
(defn usual-habit (side)
  (let votes (make-blob 4))
  (let usual GUARDING)
  (dotimes (i HABITS)
    (let seen (habit (- (+ (* HABITS side) HABITS -1) i)))
    (blob-set! votes seen (+ (blob-ref votes seen) 1))
    (unless (< (blob-ref votes seen) (blob-ref votes usual)) (set usual seen)))
  usual)

(defn style-of (side character)
  (case character
    (AGGRESSIVE STYLE-AGGRESSIVE)
    (DEFENSIVE STYLE-DEFENSIVE)
    (ADAPTIVE (+ STYLE-VERSUS-GUARD (usual-habit (other side))))
    (ASYMMETRIC (cond ((<= (turn) (tuned consolidation-ends)) STYLE-CONSOLIDATION)
                      ((<= (turn) (tuned expansion-ends)) STYLE-EXPANSION)
                      (else STYLE-SEVERANCE)))
    (else STYLE-BALANCED)))

; Whether other units would lose their supply if this one fell.
(defn supply-link? (unit)
  (let mark *journal*)
  (let before (length (unsupplied (side-of unit))))
  (relocate unit 0)
  (let after (length (unsupplied (side-of unit))))
  (undo-to mark)
  (< before after))

; A side without an Executive needs no supply, so Asymmetric leaves it standing while it has units to cut off.
(defn spared? (unit style)
  (and (<= STYLE-CONSOLIDATION style)
       (is (kind unit) EXECUTIVE)
       (not (vital? unit))
       (< 2 (length (units (side-of unit))))))

; The units that a side singles out: those its objective names, stragglers in expansion, and links in severance.
(defn quarry-of (side style)
  (let found nil)
  (dolist (foe (units (other side)))
    (when (cond ((is (objective) CAPTURE) (is foe (goal)))
                ((is style STYLE-EXPANSION) (not (or (in-pattern? foe) (spared? foe style))))
                ((is style STYLE-SEVERANCE) (supply-link? foe)))
      (push! foe found)))
  found)
