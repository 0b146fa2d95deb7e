; How each personality weighs a position. A style is a row of the tuning's style table.

; The kind of move that the operator is known for from earlier games counts as this many of their last five.
(defconst REPUTED-VOTES 2)

; What most of a side's last five moves were. The latest settles a tie.
(defn usual-habit (side)
  (let votes (make-blob HABIT-KINDS))
  (let known (and (is side OPERATOR) (< 0 (reputed))))
  (let usual (if known (- (reputed) 1) GUARDING))
  (when known (blob-set! votes usual REPUTED-VOTES))
  (for (age (- (min HABITS (if known (turn) HABITS)) 1) -1 -1)
    (let seen (habit (+ (* HABITS side) age)))
    (blob-set! votes seen (+ (blob-ref votes seen) 1))
    (unless (< (blob-ref votes seen) (blob-ref votes usual)) (set usual seen)))
  usual)

(defn style-of (side character)
  (case character
    (AGGRESSIVE STYLE:AGGRESSIVE)
    (DEFENSIVE STYLE:DEFENSIVE)
    (ADAPTIVE (case (usual-habit (other side))
                (GUARDING STYLE:VERSUS-GUARD)
                (ATTACKING STYLE:VERSUS-ATTACK)
                (ENCIRCLING STYLE:VERSUS-ENCIRCLING)
                (else STYLE:VERSUS-SACRIFICE)))
    (ASYMMETRIC (cond ((<= (turn) (tuned consolidation-ends)) STYLE:CONSOLIDATION)
                      ((<= (turn) (tuned expansion-ends)) STYLE:EXPANSION)
                      (else STYLE:SEVERANCE)))
    (else STYLE:BALANCED)))

; Whether other units would lose their supply if this one fell.
(defn supply-link? (unit)
  (let mark *journal*)
  (let before (length (unsupplied (side-of unit))))
  (relocate unit 0)
  (let after (length (unsupplied (side-of unit))))
  (undo-to mark)
  (< before after))

; The units that a style singles out: stragglers in expansion, and links in severance.
(defn quarry-of (side style)
  (let found nil)
  (dolist (foe (units (other side)))
    (when (cond ((is style STYLE:EXPANSION) (not (or (in-pattern? foe) (is (kind foe) EXECUTIVE))))
                ((is style STYLE:SEVERANCE) (supply-link? foe)))
      (push! foe found)))
  found)

(defmacro all-widths (row) `(list ,@(map (fn (ply) `(tuned ,(named "search-ply-" ply) ,row)) (range 1 8))))

; A search of one ply is a novice's.
(defn level-widths (level)
  (let row (level-row SEARCH level))
  (let widths (if row (all-widths row) (list 1)))
  (let last widths)
  (while (and (cdr last) (< 0 (car (cdr last)))) (set last (cdr last)))
  (setcdr last nil)
  widths)

(defn take-style (character)
  (set *style* (style-of (to-move) character))
  (set *quarry* (quarry-of (to-move) *style*)))
