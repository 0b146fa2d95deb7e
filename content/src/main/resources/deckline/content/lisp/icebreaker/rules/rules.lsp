; The whole of the game's rules. They draw nothing, play nothing and change only *state*.

(include "icebreaker/rules/state.lsp")
(include "icebreaker/rules/awareness.lsp")
(include "icebreaker/rules/beat.lsp")
(include "icebreaker/rules/loadout.lsp")
(include "icebreaker/rules/breakers.lsp")
(include "icebreaker/rules/setup.lsp")
(include "icebreaker/rules/moves.lsp")
(include "icebreaker/rules/payout.lsp")
