; The whole of the game's rules. They draw nothing, play nothing and change only *state* and *news*.

(include "rules/state.lsp")
(include "rules/awareness.lsp")
(include "rules/beat.lsp")
(include "rules/loadout.lsp")
(include "rules/breakers.lsp")
(include "rules/setup.lsp")
(include "rules/moves.lsp")
(include "rules/payout.lsp")
