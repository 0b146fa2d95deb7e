; The rules and the opponent: everything that is pure over the state blob.

(include "takezo/rules/tuning.lsp")
(include "takezo/rules/state.lsp")
(include "takezo/rules/journal.lsp")
(include "takezo/rules/position.lsp")
(include "takezo/rules/moves.lsp")
(include "takezo/rules/turn.lsp")
(include "takezo/rules/threat.lsp")
(include "takezo/rules/setup.lsp")
(include "takezo/rules/play.lsp")
(include "takezo/rules/payout.lsp")
(include "takezo/rules/groups.lsp")
(include "takezo/mind/style.lsp")
(include "takezo/mind/gains.lsp")
(include "takezo/mind/search.lsp")
(include "takezo/mind/forecast.lsp")

; Every move of the side to move. Only the studio asks for them all at once.
(defn legal-moves ()
  (let moves (list PASS))
  (dolist (unit (actors)) (set moves (append (unit-moves unit) moves)))
  (and (is (outcome) PLAYING) moves))

(expose *state* set-up legal-moves unit-moves play-move choose-move
        threat-at threat-band margin unsupplied synergy synergy-of in-pattern? total-pay)
