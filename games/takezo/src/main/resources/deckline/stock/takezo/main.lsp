; Takezo: the firmware's hooks, and the dispatcher that every screen returns to.
;
; The arena holds about a third of this cart, so most of it is paged. Bank `screen` has the screen in use. Banks `aid`
; and `base` have the board and the panel while drawing, and the search and the turn rules while thinking. The sound
; and the voice take their turn in `aid`, so steering makes no sound. Bank `tool` has a small analysis. A screen never
; calls the next one, which would hold both: it returns that screen's number. Likewise the arguments of a drawing call
; must not use the turn rules, because the call already holds the page that they would replace.

(include "lib/firmware.lsp")
(include "lib/lettering.lsp" lettering tool)
(include "lib/draw.lsp" panel base)
(include "lib/sound.lsp" signals aid)
(include "lib/voice.lsp" signals aid)
(include "rules.lsp")

; INFO's gestures go to the screens as two more keys.
(defconst INFO-DOUBLE (+ KEY-COUNT GESTURE-DOUBLE))
(defconst INFO-LONG (+ KEY-COUNT GESTURE-LONG))
(defconst PADLOCK 19)

(include "session.lsp")
(include "names.lsp")
(include "icons.lsp")
(include "screens/panel.lsp")
(include "screens/board.lsp")
(include "screens/contracts.lsp")
(include "screens/briefing.lsp")
(include "screens/table.lsp")
(include "screens/orders.lsp")
(include "screens/grid.lsp")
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

; For the studio's preview, which replays keys after an edit. *replied* is the opponent's moves during the last key.
; Moves put in *reuse* are played in place of a search, and one that is no longer legal stays there.
(defvar *replied* nil)
(defvar *reuse* nil)
(expose *replied* *reuse*)

; thinking-view leaves a column in *row*.
(defn show-progress ()
  (cell-print *row* 35 1 0 "██")
  (add! *row* 3)
  (show-frame))

(defn reply ()
  (page-out screen)
  (page-out base)
  (page-out aid)
  (if (and *reuse* (legal? (car *reuse*)))
      (do (set *move* (car *reuse*))
          (set *reuse* (cdr *reuse*)))
      (do (set *on-think* show-progress)
          (show-frame)
          (set *move* (choose-move (personality) (threat)))
          (set *on-think* nil)))
  (set *replied* (reverse (cons *move* (reverse *replied*))))
  COMMIT)

; Gives a key to a screen, then opens each screen that it leads to. A screen is opened with the key nil.
(defn visit (screen key)
  (while screen
    (set *screen* screen)
    (page-out tool)
    (page-out prose)
    (page-out firmware)
    (set screen
         ((case screen
            (ORDERS orders-screen)
            (CONTRACTS contracts-screen)
            (BRIEFING briefing-screen)
            (REFUSED refused-screen)
            (START start-game)
            (TABLE table-screen)
            (GRID grid-view)
            (THREATS threats-view)
            (TERRITORY territory-view)
            (LOOKAHEAD lookahead-view)
            (RIVAL rival-view)
            (COUNTER counter-view)
            (GROUP group-view)
            (LIBRARY library-view)
            (DETAIL detail-screen)
            (PREVIEW preview-screen)
            (ABANDON abandon-screen)
            (THINKING thinking-view)
            (COMPARE compare-screen)
            (STUDY study-screen)
            (COMMIT commit-move)
            (REPLY reply)
            (HINT hint-screen)
            (SETTLE settle)
            (RESUME next-turn)
            (else debrief-screen))
          key))
    (set key nil))
  (present))

(defn game-key (key gesture)
  (set *replied* nil)
  (visit *screen* (if (and (is key KEY-INFO) (< GESTURE-TAP gesture)) (+ KEY-COUNT gesture) key)))

(on-contract (id kind-wanted level)
  (page-out aid)
  (page-out tool)
  (page-out firmware)
  (visit (take-contract id level) nil))

(defn cart-init ()
  (voice-start)
  (sound-start)
  (visit (first-screen) nil))

(defn cart-unload ()
  (when (< START *screen*) (write-chain)))

(export cart-init cart-unload)
