; ICE Breaker: the firmware's hooks, and the switch between screens.
;
;   rules/    the game, over one state blob
;   play/     the session around a run: contracts, turns, sound and voice, hot swap, nEmacs forms
;   screens/  what is drawn, and each screen's keys
;   studio/   what only the studio calls: search moves, estimates, proofs and bots

(include "lib/draw.lsp")
(include "lib/sound.lsp")
(include "lib/voice.lsp")
(include "icebreaker/rules/rules.lsp")
(include "icebreaker/play/session.lsp")
(include "icebreaker/play/menus.lsp")
(include "icebreaker/play/contracts.lsp")
(include "icebreaker/play/hot-swap.lsp")
(include "icebreaker/play/turn.lsp")
(include "icebreaker/play/reactions.lsp")
(include "icebreaker/play/asides.lsp")
(include "icebreaker/play/ending.lsp")
(include "icebreaker/play/nemacs.lsp")
(include "icebreaker/screens/words.lsp")
(include "icebreaker/screens/portraits.lsp")
(include "icebreaker/screens/parts.lsp")
(include "icebreaker/screens/loadout-strip.lsp")
(include "icebreaker/screens/board.lsp")
(include "icebreaker/screens/briefing.lsp")
(include "icebreaker/screens/zone-map.lsp")
(include "icebreaker/screens/run-frame.lsp")
(include "icebreaker/screens/panels.lsp")
(include "icebreaker/screens/run.lsp")
(include "icebreaker/screens/overlays.lsp")
(include "icebreaker/screens/debrief.lsp")
(include "icebreaker/studio/search.lsp")
(include "icebreaker/studio/estimates.lsp")
(include "icebreaker/studio/proofs.lsp")
(include "icebreaker/studio/players.lsp")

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

(defn on-mission-accepted (id kind threat)
  (accept-contract id kind threat)
  (refresh))

; The first of these takes the run off the move-driven clock for good.
(defn on-sweep-beat ()
  (runtime-clock! 1)
  (when (or (= *screen* RUN-SCREEN) (= *screen* CONFIRM-SCREEN))
    (play-beat)
    (refresh)))

(export cart-init cart-unload on-mission-accepted on-sweep-beat)
