; What the cart holds beside the rules' state: the screen, the operator's pointing, and the game's history.

; The screens from GRID to COUNTER are the views that INFO cycles through. Those up to LIBRARY only mark the board and
; fill the lower panel, then leave the keys to ORDERS.
(defenum CONTRACTS BRIEFING REFUSED START
         GRID THREATS TERRITORY LOOKAHEAD RIVAL COUNTER GROUP LIBRARY
         DETAIL PREVIEW ABANDON THINKING
         TABLE ORDERS COMPARE STUDY COMMIT REPLY THINK REPLIED PLAN FORESEE WEIGH WEIGHED SETTLE DEBRIEF
         MENU KEY-GUIDE RULE-GUIDE ACCESS STORY
         SCREEN-COUNT)

(defvar *screen* CONTRACTS)
(defvar *view* GRID)

; True from the start of a game until the mission board opens again.
(defvar *in-game* nil)

; A blob for each mission, as `load-mission` describes it.
(defdata *missions*)
(defvar *chosen* 0)

; The contract whose game is under way, so that hearing of it again after a hot swap does not restart the game.
(defvar *accepted* 0)

; 1 in a game replayed from the study, which pays nothing.
(defvar *practice* 0)

; The cursor's cell, the selected unit, the cell to strike from, and an order that waits for EVAL.
(defenum NO-ORDER FORTIFY-ORDER PASS-ORDER PAIR-ORDER)
(defvar *cursor* 0)
(defvar *selected* 0)
(defvar *via* 0)
(defvar *order* NO-ORDER)

; The move being previewed or committed, and how many have been previewed since the last commit.
(defvar *move* PASS)
(defvar *plan-depth* 0)

; A line for the operator, shown once.
(defvar *notice* nil)

; Returns the screen that draws the table and then opens `view`.
(defn show (view)
  (set *view* view)
  TABLE)

; The log has two slots for bookmarks, and then one for the state after every ply. A turn has four plies at most.
(defconst BOOKMARK-SLOT -2)
(defconst LOGGED-PLIES 401)
(defvar *log* nil)
(defvar *first-ply* 0)
(defvar *live-ply* 0)
(defvar *bookmarks* 0)

(defn unlocked? (tool) (<= (tuned tool-reputation tool) *reputation*))

; A byte of a mission's opening state, by its field's offset.
(definline setup-byte (bytes at) (blob-ref bytes (- at CELLS)))

; The unit that an event is about, and its cell, which it keeps if it falls.
(defvar *concerned* 0)
(defvar *concerned-cell* 0)

(defn concerning (unit)
  (set *concerned* unit)
  (set *concerned-cell* (place unit)))

(defn sound-plan ()
  (set-value plan-depth *plan-depth*)
  (signal plan))

(defn note-preview ()
  (set *plan-depth* (min 99 (+ *plan-depth* 1)))
  (sound-plan))

(definline slot-at (slot) (* (- slot BOOKMARK-SLOT) SAVED-SIZE))

; It is the cart's largest blob, so it is no longer than the longest mission needs.
(defn make-log ()
  (let turns 0)
  (dotimes (n (vector-length *missions*))
    (set turns (max turns (setup-byte (vector-ref *missions* n) TURN-LIMIT-AT))))
  (set *log* (make-blob (slot-at (min LOGGED-PLIES (+ (* 4 turns) 1))))))

(defn remember (slot) (copy-bytes *state* CELLS *log* (slot-at slot) SAVED-SIZE))
(defn recall (slot) (load-position *log* (slot-at slot) SAVED-SIZE))

; A byte of the state in a slot, by its field's offset.
(defn logged (slot at) (blob-ref *log* (+ (slot-at slot) (- at CELLS))))

(defn bookmark ()
  (remember (+ BOOKMARK-SLOT (mod *bookmarks* 2)))
  (inc! *bookmarks*)
  (set *notice* (words notice.bookmarked 48 "Bookmarked. EQ compares.")))
