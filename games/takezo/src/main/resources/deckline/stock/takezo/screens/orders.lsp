; The board's keys: pointing at units and cells, and giving the order that EVAL commits.

(page orders screen)

(deftexts ORDER-TEXTS
  "CDR unit   2468 steer   EVAL commit   APPLY preview   ATOM fortify   CONS pair   0 pass   INFO views   LINK log   QUOTE mark"
  "CDR selects a unit, or EVAL the one here."
  "Steer to a ■ to move, or to a ✕ to strike."
  "This unit cannot fortify here."
  "No unit beside this one can pair with it."
  "Its partner has acted. This unit may follow.")
(defenum ORDER-KEYS SELECT-HELP STEER-HELP FORTIFY-HELP PAIR-HELP FOLLOW-HELP)

(defn selected-moves () (and (< 0 *selected*) (unit-moves *selected*)))

; What EVAL would commit now, or nil. A strike comes from the pinned cell, or else from the nearest one.
(defn intended-move (moves)
  (let home (place *selected*))
  (let target (if (is *order* FORTIFY-ORDER) GROUND (occupant *cursor*)))
  (let found nil)
  (dolist (move moves)
    (let cell (move-cell move))
    (when (and (is (move-target move) target)
               (if (zero? target) (is cell *cursor*) (is (is (side-of target) OPERATOR) (is *order* PAIR-ORDER)))
               (or (not found) (is cell *via*)
                   (and (/= (move-cell found) *via*) (< (gap home cell) (gap home (move-cell found))))))
      (set found move)))
  (if (is *order* PASS-ORDER) PASS found))

(defn draw-orders ()
  (let moves (selected-moves))
  (let move (intended-move moves))
  (draw-board *cursor*)
  (dolist (option moves)
    (let target (move-target option))
    (cond ((zero? target) (tag-cell (move-cell option) (if (is (move-cell option) *via*) (char "★") (char "■"))))
          ((is (side-of target) OPPONENT) (tag-cell (place target) (char "✕")))))
  (when (< 0 *selected*) (point-at (place *selected*)))
  (describe-cell *cursor*)
  (heading 27 (if (zero? *selected*) "ORDERS" (str "ORDERS FOR " (unit-name *selected*))))
  (if move
      (figure (move-text move)
              (if (is (side-of (move-target move)) OPPONENT) (str "-" (damage *selected* (move-target move))) "EVAL"))
      (line (text-of ORDER-TEXTS (cond ((zero? *selected*) SELECT-HELP)
                                       ((is *order* NO-ORDER) STEER-HELP)
                                       (else (if (is *order* FORTIFY-ORDER) FORTIFY-HELP PAIR-HELP))))))
  (line (or *notice* (if (zero? (must-act)) "" (text-of ORDER-TEXTS FOLLOW-HELP))))
  (key-hints (text-of ORDER-TEXTS ORDER-KEYS))
  (set *notice* nil))

; Only the second unit of a pair may be selected while it must act.
(defn select (unit)
  (set *selected* (if (zero? (must-act)) unit (must-act)))
  (set *order* NO-ORDER)
  (set *via* 0)
  (when (< 0 *selected*) (set *cursor* (place *selected*))))

; The digits lie as on a phone, around 5.
(defn steer (digit)
  (let cell (+ *cursor* (* STRIDE (- (div (- digit 1) 3) 1)) (mod (- digit 1) 3) -1))
  (set *order* NO-ORDER)
  (when (and (< 0 cell) (/= (occupant cell) WALL)) (set *cursor* cell)))

; Points at a unit that the selected one could pair with, and when pressed again at the next.
(defn next-partner ()
  (let cells nil)
  (dolist (move (selected-moves))
    (when (is (side-of (move-target move)) OPERATOR) (push! (place (move-target move)) cells)))
  (when (and cells (or (is *order* PAIR-ORDER) (not (member *cursor* cells)))) (set *cursor* (after *cursor* cells)))
  (set *order* PAIR-ORDER)
  nil)

(defn next-view ()
  (let view (+ *view* 1))
  (while (and (< view GROUP) (not (view-open? view))) (inc! view))
  (show (if (< view GROUP) view GRID)))

; EVAL commits and APPLY previews. With nothing to commit, EVAL selects, and APPLY previews the unit's first move.
(defn give-order (key)
  (let moves (selected-moves))
  (let move (or (intended-move moves) (and (is key KEY-APPLY) (car moves))))
  (set *move* (or move PASS))
  (cond ((and move (is key KEY-EVAL)) COMMIT)
        (move (note-preview) (show PREVIEW))
        ((operator-at? *cursor*) (select (occupant *cursor*)))
        (else (set *notice* "That is out of reach."))))

(defn order-key (key)
  (case key
    (KEY-0 (set *order* PASS-ORDER))
    (KEY-5 (if (operator-at? *cursor*) (select (occupant *cursor*)) (set *via* *cursor*)))
    (KEY-CAR (if (and (zero? *selected*) (/= (side-of (occupant *cursor*)) OPPONENT))
                 (select (car (units OPERATOR)))
                 (show DETAIL)))
    (KEY-CDR (select (after *selected* (units OPERATOR))))
    (KEY-CONS (next-partner))
    (KEY-NIL (select 0))
    (KEY-ATOM (set *order* FORTIFY-ORDER))
    ((KEY-EVAL KEY-APPLY) (give-order key))
    (KEY-QUOTE (bookmark))
    (KEY-EQ (if (zero? *bookmarks*) (set *notice* "QUOTE bookmarks a position first.") COMPARE))
    (KEY-LAMBDA (if (unlocked? TOOL-HINTS) HINT (set *notice* (locked-text TOOL-HINTS))))
    (KEY-LINK STUDY)
    (KEY-BACK (cond ((/= *view* GRID) (show GRID)) ((is *selected* (must-act)) (show ABANDON)) (else (select 0))))
    (KEY-INFO (next-view))
    (INFO-DOUBLE (show GROUP))
    (INFO-LONG (show LIBRARY))
    (KEY-SYS nil)
    (else (steer key))))

(defn orders-screen (key)
  (or (and key (order-key key)) (draw-orders)))
