; The board's keys: pointing at units and cells, and giving the order that EVAL commits.

; What EVAL would commit now, or nil. A strike comes from the pinned cell, or else from the nearest one.
(defn intended-move ()
  (let wanted (if (is *order* FORTIFY-ORDER) GROUND (occupant *cursor*)))
  (let found nil)
  (when (/= wanted *selected*)
    (each-move (cell target *selected*)
      (when (and (is target wanted) (if (zero? target) (is cell *cursor*) (better-stand? target cell found)))
        (set found cell))))
  (if (is *order* PASS-ORDER) PASS (and found (make-move *selected* found wanted))))

(defn better-stand? (target cell found)
  (and (is (is (side-of target) OPERATOR) (is *order* PAIR-ORDER))
       (or (not found) (is cell *via*)
           (and (/= found *via*) (< (gap (place *selected*) cell) (gap (place *selected*) found))))))

; Puts a dot on each cell that a unit can move to and a cross on each enemy that it can strike, or with nil takes
; them off.
(defn mark-moves (unit on)
  (each-move (cell target unit)
    (cond ((zero? target) (cover (middle-x cell) (middle-y cell) (and on (if (is cell *via*) (char "★") (char "■")))))
          ((is (side-of target) OPPONENT) (mark-target (unit-place target) on)))))

(defn mark-target (cell on)
  (cell-set (+ (left-of cell) (wide) -1) (+ (top-of cell) (tall) -1)
            (if on (char "✕") (char "┘")) (if on 0 1) (if on 1 0)))

; Arrows on the grid lines beside a unit.
(defn point-at (unit on)
  (when (< 0 unit)
    (let cell (unit-place unit))
    (cover (left-of cell) (middle-y cell) (and on (char "▶")))
    (cover (+ (left-of cell) (wide)) (middle-y cell) (and on (char "◀")))))

(defwords reason-text option 42
  nil ""
  fortify "fortify, since it can be struck here"
  objective "closes on the objective"
  range "brings an enemy into range"
  shape "joins a shape, and defends better"
  pair "pair with {unit:12}"
  escape "gets out of reach"
  strike "strike {unit:12}"
  flank "strike with a flanker: {unit:12}"
  points "gains on the control points"
  take "take {unit:12}")

(defconst OPTIONS-ROW 39)

(defn draw-options ()
  (clear-panel OPTIONS-ROW (+ OPTIONS-ROW (* 2 OPTIONS-A-UNIT)) 2)
  (let first (* OPTIONS-A-UNIT *selected*))
  (when (zero? (option-rank first))
    (line (if (zero? *selected*)
              (sentence options.unselected "Select a unit to see its options.")
              (sentence options.none "Nothing pressing."))))
  (for (at first (+ first OPTIONS-A-UNIT))
    (when (< 0 (option-rank at))
      (draw-text (+ PANEL 6) *row*
                 (reason-text (option-reason at)
                              (if (< 0 (option-target at)) (if (is (option-target at) GROUND) "" (unit-name (option-target at))) "")))
      (line (cell-name (option-cell at)) (if (zero? (option-exposed at)) "" " !")))))

(defn draw-selection ()
  (mark-moves (drawn-selected) nil)
  (point-at (drawn-selected) nil)
  (drawn-selected! *selected*)
  (drawn-via! *via*)
  (mark-moves *selected* t)
  (heading 27 (if (zero? *selected*)
                  (title orders.title "ORDERS")
                  (title orders.title.unit "ORDERS FOR {unit:12}" (unit-name *selected*))))
  (when (and (is *view* GRID) (has-options?)) (draw-options)))

(defn draw-order ()
  (let move (intended-move))
  (clear-panel 29 32 2)
  (if move
      (figure (move-text move)
              (if (is (side-of (move-target move)) OPPONENT) (str "-" (damage *selected* (move-target move))) "EVAL"))
      (line (cond ((zero? *selected*) (sentence orders.select "CDR selects a unit, or EVAL the one here."))
                  ((is *order* NO-ORDER) (sentence orders.steer "Steer to a ■ to move, or to a ✕ to strike."))
                  ((is *order* FORTIFY-ORDER) (sentence orders.no-fort "This unit cannot fortify here."))
                  (else (sentence orders.no-pair "No unit beside this one can pair with it.")))))
  (show-notice (if (zero? (must-act)) "" (sentence orders.follow "Its partner has acted. This unit may follow."))))

; Draws what a key has changed, or everything when the screen is `fresh`.
(defn draw-orders (fresh)
  (when (or fresh (/= *selected* (drawn-selected)) (/= *via* (drawn-via))) (draw-selection))
  (when (or fresh (/= *cursor* (drawn-cursor))) (describe-cell *cursor*))
  (move-cursor *cursor*)
  (point-at *selected* t)
  (draw-order))

; Only the second unit of a pair may be selected while it must act.
(defn select (unit)
  (set *selected* (if (zero? (must-act)) unit (must-act)))
  (set *order* NO-ORDER)
  (set *via* 0)
  (when (< 0 *selected*)
    (set *cursor* (place *selected*))
    (sound-event select)
    (if (listened? unit-chosen) (announce-choice))))

(defn announce-choice ()
  (concerning *selected*)
  (signal unit-chosen))

; The digits lie as on a phone, around 5.
(defn steer (digit)
  (let cell (+ *cursor* (* STRIDE (- (div (- digit 1) 3) 1)) (mod (- digit 1) 3) -1))
  (set *order* NO-ORDER)
  (when (and (< 0 cell) (/= (occupant cell) WALL)) (set *cursor* cell)))

; Points at a unit that the selected one could pair with, and when pressed again at the next.
(defn next-partner ()
  (let cells nil)
  (each-move (cell target *selected*)
    (when (is (side-of target) OPERATOR) (push! (place target) cells)))
  (when (and cells (or (is *order* PAIR-ORDER) (not (member *cursor* cells)))) (set *cursor* (after *cursor* cells)))
  (set *order* PAIR-ORDER)
  nil)

(defn next-view ()
  (let view (+ *view* 1))
  (while (and (< view GROUP) (not (view-open? view))) (inc! view))
  (show (if (< view GROUP) view GRID)))

; EVAL commits and APPLY previews. With nothing to commit, EVAL selects, and APPLY previews the unit's first move.
(defn give-order (key)
  (let move (or (intended-move) (and (is key KEY-APPLY) (car (moves-of *selected*)))))
  (set *move* (or move PASS))
  (cond ((and move (is key KEY-EVAL)) COMMIT)
        (move (note-preview) (show PREVIEW))
        ((operator-at? *cursor*) (select (occupant *cursor*)))
        (else (sound-event refuse)
              (set *notice* (sentence notice.out-of-reach "That is out of reach.")))))

(defn order-key (key)
  (case key
    (KEY-0 (set *order* PASS-ORDER))
    (KEY-5 (if (operator-at? *cursor*) (select (occupant *cursor*)) (set *via* *cursor*)))
    (KEY-CAR (if (and (zero? *selected*) (/= (side-of (occupant *cursor*)) OPPONENT))
                 (select (car (units OPERATOR)))
                 (show DETAIL)))
    (KEY-CONS (next-partner))
    (KEY-NIL (select 0))
    (KEY-ATOM (set *order* FORTIFY-ORDER))
    ((KEY-EVAL KEY-APPLY) (give-order key))
    (KEY-QUOTE (bookmark))
    (KEY-EQ (if (zero? *bookmarks*) 
                (set *notice* (sentence notice.no-bookmark "QUOTE bookmarks a position first."))
                COMPARE))
    (KEY-LAMBDA (if (unlocked? TOOL:PATTERN-HINTS) (offer-hint t) (set *notice* (locked-text TOOL:PATTERN-HINTS))))
    (KEY-LINK STUDY)
    (KEY-BACK (cond ((/= *view* GRID) (show GRID)) ((is *selected* (must-act)) (show ABANDON)) (else (select 0))))
    (KEY-INFO (next-view))
    (INFO-DOUBLE (show GROUP))
    (INFO-LONG (show LIBRARY))
    (KEY-SYS MENU)))

; The first of the operator's units after the selected one, going round.
(defn next-unit ()
  (let unit (+ (mod *selected* SIDE-UNITS) 1))
  (while (zero? (unit-place unit)) (set unit (+ (mod unit SIDE-UNITS) 1)))
  unit)

; Most keys select or steer, so those keep clear of the code for the rest, which then need not be loaded.
(defn orders-screen (key)
  (or (cond ((not key) (open-orders))
            ((is key KEY-CDR) (select (next-unit)))
            ((and (< KEY-0 key) (<= key KEY-9) (/= key KEY-5)) (steer key))
            (else (order-key key)))
      (draw-orders (not key))))

(defn open-orders ()
  (when (and *hint* (is *view* GRID)) (draw-hint))
  (key-hints orders.keys
             "CDR unit   2468 steer   EVAL commit   APPLY preview   ATOM fortify   CONS pair   0 pass   INFO views   LINK log   SYS menu")
  nil)
