; Getting ready to search: how each personality weighs a position. A style is a row of the tuning's style table.

; A pair's second move is part of the same turn, and has few choices, so it gets an eighth as much work.
(defn choose-move (character level)
  (prepare-search character (level-widths level)
                  (* (if (zero? (must-act)) 10000 1250) (tuned think-limit))
                  (tuned level-whim (- level 1)))
  (cdr (car (ranked-moves))))

(page style aid)

(defenum STYLE-BALANCED STYLE-AGGRESSIVE STYLE-DEFENSIVE
         STYLE-VERSUS-GUARD STYLE-VERSUS-ATTACK STYLE-VERSUS-ENCIRCLING STYLE-VERSUS-SACRIFICE
         STYLE-CONSOLIDATION STYLE-EXPANSION STYLE-SEVERANCE)

(defconst MOST-PLIES 7)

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

; The units that a side singles out: those its objective names, stragglers in expansion, and links in severance.
(defn quarry-of (side style)
  (let found nil)
  (dolist (foe (units (other side)))
    (when (cond ((is (objective) CAPTURE) (is foe (goal)))
                ((is style STYLE-EXPANSION) (not (or (in-pattern? foe) (is (kind foe) EXECUTIVE))))
                ((is style STYLE-SEVERANCE) (supply-link? foe)))
      (push! foe found)))
  found)

; A search of one ply is a novice's.
(defn level-widths (level)
  (let widths nil)
  (for (depth (if (is level 1) 0 MOST-PLIES) 0 -1)
    (let width (tuned search-ply-1 (+ (* (+ SEARCH-COUNT 1) (- depth 1)) level -2)))
    (if (zero? width) (set widths nil) (push! width widths)))
  (or widths '(1)))

; `work` is in hundreds of evals.
(defn prepare-search (character widths work whim)
  (set *style* (style-of (to-move) character))
  (set *quarry* (quarry-of (to-move) *style*))
  (set *novice* (not (cdr widths)))
  (set *dice* (mod (+ (seed) (* 7919 (ply))) DICE-FACES))
  (set *widths* widths)
  (set *work* work)
  (set *whim* whim))
