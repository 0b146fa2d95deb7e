; ICE Breaker: the firmware's hooks, and the switch between screens.
;
;   rules/    the game, over one state blob
;   play/     the session around a run: contracts, turns, sound and voice, hot swap, nEmacs forms
;   screens/  what is drawn, and each screen's keys
;   studio/   what only the studio calls: search moves, estimates, proofs and bots

(include "lib/draw.lsp")
(include "lib/sound.lsp")
(include "lib/voice.lsp")
(include "rules/rules.lsp")
(include "play/session.lsp")
(include "play/menus.lsp")
(include "play/contracts.lsp")
(include "play/hot-swap.lsp")
(include "play/turn.lsp")
(include "play/reactions.lsp")
(include "play/asides.lsp")
(include "play/ending.lsp")
(include "play/nemacs.lsp")
(include "screens/words.lsp")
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
(include "screens/debrief.lsp")
(include "studio/search.lsp")
(include "studio/estimates.lsp")
(include "studio/proofs.lsp")
(include "studio/players.lsp")

(defn game-key (key gesture)
  (case *screen*
    (BOARD-SCREEN (board-key key))
    (BRIEFING-SCREEN (briefing-key key))
    (DEBRIEF-SCREEN (debrief-key key))
    (else (run-key key gesture)))
  (refresh))

; Keys only choose the next screen. Drawing it from here lets the old screen's page go before the new one loads.
; A run fills the arena: it holds the `run` and `turn` pages, and one errand at a time.
(defn refresh ()
  (unless (in-run?)
    (page-out logic))
  (case *screen*
    (BOARD-SCREEN (draw-board))
    (BRIEFING-SCREEN (draw-briefing))
    (DEBRIEF-SCREEN (draw-debrief))
    (else (when *fresh*
            (draw-run-frame)
            (page-out prose)
            ; This loads the turn's page with the screen, and not with the first key.
            (begin-turn))
          (draw-run)))
  (set *fresh* nil)
  (present))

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

; The first of these takes the run off the move-driven clock for good.
(defn on-sweep-beat ()
  (runtime-clock! 1)
  (when (or (= *screen* RUN-SCREEN) (= *screen* CONFIRM-SCREEN))
    (play-beat)
    (refresh)))

(export cart-init cart-unload on-sweep-beat)
