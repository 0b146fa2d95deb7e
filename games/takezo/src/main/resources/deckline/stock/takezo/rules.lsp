; The rules and the opponent: everything that is pure over the state blob.

(include "rules/tuning.lsp")
(include "rules/state.lsp")
(include "rules/journal.lsp")
(include "rules/position.lsp")
(include "rules/moves.lsp")
(include "rules/turn.lsp")
(include "rules/threat.lsp")
(include "rules/arrivals.lsp")
(include "rules/setup.lsp")
(include "rules/play.lsp")
(include "rules/payout.lsp")
(include "rules/groups.lsp")
(include "mind/memory.lsp")
(include "mind/think.lsp")
(include "mind/style.lsp")
(include "mind/courses.lsp")
(include "mind/endings.lsp")
(include "mind/gains.lsp")
(include "mind/search.lsp")
(include "mind/forecast.lsp")
(include "studio/questions.lsp")

; Every move of the side to move. Only the studio asks for them all at once.
(defn legal-moves ()
  (let moves (list PASS))
  (dolist (unit (actors)) (set moves (append (unit-moves unit) moves)))
  (and (is (outcome) PLAYING) moves))

(expose *state* start-triggers set-up legal-moves unit-moves play-move choose-move
        threat-at threat-band margin unsupplied synergy synergy-of in-pattern? total-pay)
