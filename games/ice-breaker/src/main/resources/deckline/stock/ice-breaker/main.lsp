; ICE Breaker: the firmware's hooks, and the switch between screens.
;
;   rules/    the game, over one state blob
;   play/     the session around a run: contracts, turns, sound and voice, hot swap, nEmacs forms
;   screens/  what is drawn, and each screen's keys
;   studio/   what only the studio calls: search moves, estimates, proofs and bots

(include "lib/access.lsp")
(include "lib/draw.lsp")
(include "lib/story.lsp")
(include "lib/title.lsp")
(include "lib/triggers.lsp")
(include "rules/rules.lsp")
(include "screens/words.lsp")
(include "play/session.lsp")
(include "play/career.lsp")
(include "play/menus.lsp")
(include "play/contracts.lsp")
(include "play/hot-swap.lsp")
(include "play/deeds.lsp")
(include "play/turn.lsp")
(include "play/reactions.lsp")
(include "play/values.lsp")
(include "play/asides.lsp")
(include "play/ending.lsp")
(include "play/nemacs.lsp")
(include "play/pace.lsp")
(include "screens/portraits.lsp")
(include "screens/parts.lsp")
(include "screens/loadout-strip.lsp")
(include "screens/board.lsp")
(include "screens/briefing.lsp")
(include "screens/zone-map.lsp")
(include "screens/run-frame.lsp")
(include "screens/panels.lsp")
(include "screens/run.lsp")
(include "screens/overlays.lsp")
(include "screens/hint.lsp")
(include "screens/debrief.lsp")
(include "studio/search.lsp")
(include "studio/estimates.lsp")
(include "studio/proofs.lsp")
(include "studio/players.lsp")
(include "studio/habits.lsp")

(defn game-key (key gesture)
  (when *hint*
    (age-hint))
  (if (= *screen* RUN-SCREEN) (run-key key gesture) (menu-key key))
  (refresh))

(defn menu-key (key)
  (case *screen*
    (BOARD-SCREEN (board-key key))
    (ACCESS-SCREEN (when (access-dialog key) (open-screen BOARD-SCREEN)))
    (STORY-SCREEN (follow-story key))
    (BRIEFING-SCREEN (briefing-key key))
    (DEBRIEF-SCREEN (debrief-key key))
    (else (dialog-key key))))

; Keys only change the state, and choose the next screen.
(defn refresh ()
  (if (and (= *screen* RUN-SCREEN) (not *fresh*)) (draw-run) (draw-screen))
  (when *hints*
    (open-hint))
  (present)
  (when (= *screen* RUN-SCREEN)
    (hold-working-set)))

(defn draw-screen ()
  (when *fresh*
    (set *hint* nil))
  (case *screen*
    (BOARD-SCREEN (if *fresh* (drawing-screen (draw-board)) (draw-board)))
    ((ACCESS-SCREEN STORY-SCREEN) nil)
    (BRIEFING-SCREEN (if *fresh* (drawing-screen (draw-briefing)) (draw-briefing)))
    (DEBRIEF-SCREEN (when *fresh* (drawing-screen (draw-debrief))))
    (else (when *fresh*
            (open-run-screen))
          (draw-run)
          (unless (= *screen* RUN-SCREEN)
            (draw-dialog))))
  (set *fresh* nil)
  (when *hint*
    (draw-hint)))

(defn cart-init ()
  (start-cart)
  (resume-run)
  (refresh))

(defn cart-unload ()
  (when (and (in-run?) (= (ending) RUNNING))
    (save-run)))

(on-contract (id kind threat)
  (accept-contract id kind threat)
  (refresh))

; The runtime's beat moves nothing by itself. Enough of them with no key between are one wait.
(defn on-sweep-beat ()
  (runtime-clock! 1)
  (when (and (= *screen* RUN-SCREEN) (< 0 (tuned idle-beats)))
    (idle-beat)
    (refresh)))

(export cart-init cart-unload on-sweep-beat)
