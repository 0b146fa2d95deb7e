; Takezo: the firmware's hooks, and the dispatcher that every screen returns to.
;
;   rules/    the game, over one state blob
;   mind/     the opponent, and the forecasts of it
;   advice/   what the cart works out for the operator without a search
;   screens/  what is drawn, and each screen's keys
;
; A screen is a function of a key, or of nil when it opens. It returns the screen that comes next, or nil to stay. While
; it stays, it redraws only what the key changed.

(include "lib/firmware.lsp")
(include "lib/draw.lsp")
(include "lib/triggers.lsp")
(include "lib/access.lsp")
(include "lib/story.lsp")
(include "lib/title.lsp")
(include "rules.lsp")

; Enough for the keys to run without loading code. The search borrows some of it back, as SEARCH-LOAN says.
(page-room 2600)

; The search is the cart's fullest moment, and has no use for the screens' variables.
(pack-variables)
(keep-names *screen* *cursor*)

; INFO's gestures go to the screens as two more keys.
(defconst INFO-DOUBLE (+ KEY-COUNT GESTURE-DOUBLE))
(defconst INFO-LONG (+ KEY-COUNT GESTURE-LONG))

(include "session.lsp")
(include "names.lsp")
(include "icons.lsp")
(include "advice/danger.lsp")
(include "advice/options.lsp")
(include "advice/standing.lsp")
(include "screens/panel.lsp")
(include "screens/board.lsp")
(include "screens/arrows.lsp")
(include "screens/contracts.lsp")
(include "screens/briefing.lsp")
(include "screens/menu.lsp")
(include "screens/table.lsp")
(include "screens/orders.lsp")
(include "screens/grid.lsp")
(include "screens/hint.lsp")
(include "screens/threats.lsp")
(include "screens/territory.lsp")
(include "screens/lookahead.lsp")
(include "screens/rival.lsp")
(include "screens/group.lsp")
(include "screens/detail.lsp")
(include "screens/preview.lsp")
(include "screens/compare.lsp")
(include "screens/study.lsp")
(include "screens/debrief.lsp")
(include "round.lsp")
(include "swap.lsp")
(include "probes.lsp")

; A `case` of *screen*, in groups that each become a page. Whatever dispatches a screen stays in the arena beneath it.
(defmacro screen-case clauses
  (let in-group? (fn (group key) (or (is key 'else) (is (floor (/ (constant key) 8)) group))))
  (let own (fn (group)
             (filter (fn (clause) (any? (fn (key) (in-group? group key)) (if (atom (car clause)) (list (car clause)) (car clause))))
                     clauses)))
  `(case (div *screen* 8)
     ,@(map (fn (group) `(,group (case *screen* ,@(own group)))) (range 0 (ceil (/ (constant 'SCREEN-COUNT) 8))))))

(defn run-screen (key)
  (screen-case
    (CONTRACTS (contracts-screen key))
    (STORY (follow-story key))
    (BRIEFING (briefing-screen key))
    (REFUSED (refused-screen key))
    (START (start-game))
    (TABLE (table-screen))
    (GRID (grid-view))
    (THREATS (threats-view))
    (TERRITORY (territory-view))
    (LOOKAHEAD (lookahead-view))
    (RIVAL (rival-view))
    (COUNTER (counter-view))
    (GROUP (group-view))
    (LIBRARY (library-view))
    (DETAIL (detail-screen key))
    (PREVIEW (preview-screen key))
    (ABANDON (abandon-screen key))
    (THINKING (thinking-view))
    (COMPARE (compare-screen key))
    (STUDY (study-screen key))
    (COMMIT (commit-move))
    (REPLY (reply))
    (THINK *after-thought*)
    (REPLIED (replied))
    (PLAN (plan-view))
    (FORESEE (foresee))
    (WEIGH (weigh-move))
    (WEIGHED (set *screen* PREVIEW) (draw-preview t))
    (SETTLE (settle))
    (MENU (menu-screen key))
    ((KEY-GUIDE RULE-GUIDE) (guide-screen key))
    (ACCESS (access-screen key))
    (else (debrief-screen key))))

; The key that the present screen is to be given, and the screen that is to follow. The opponent's search runs beneath
; `visit`, and needs the root-stack slots that arguments would hold.
(defvar *key* nil)
(defvar *next-screen* nil)

; Gives the key to a screen, then opens each screen that it leads to. A turn pushes out the code that the next keys need.
(defn visit ()
  (let keys-code nil)
  (while *next-screen*
    (set *screen* *next-screen*)
    (if (is *screen* COMMIT) (set keys-code (or keys-code (loaded-pages))))
    (if (is *screen* THINK) (think))
    (set *next-screen* (if (is *screen* ORDERS) (orders-screen *key*) (run-screen *key*)))
    (set *key* nil))
  (if *hints* (next-hint))
  (present)
  (if (and *replied* keys-code (is *screen* ORDERS)) (reload-pages keys-code)))

(defn game-key (key gesture)
  (set *replied* nil)
  (set *next-screen* *screen*)
  (set *key* (if (and (is key KEY-INFO) (< GESTURE-TAP gesture)) (+ KEY-COUNT gesture) key))
  (visit))

(on-contract (id kind-wanted level)
  (set *next-screen* (take-contract id level))
  (visit))

(defn cart-init ()
  (set *figures* *tuning*)
  (make-log)
  (voice-start)
  (sound-start)
  (keys-start)
  (campaign-start *learned*)
  (set *next-screen* (first-screen))
  (visit))

(defn cart-unload ()
  (when *in-game* (hold-game)))

(export cart-init cart-unload)
