; What only the studio asks of the rules. None of it goes into a cart.

(include "studio/bounds.lsp")
(include "studio/routines.lsp")

; The moves that the solver has to try. With no enemy, a fort changes nothing.
(defn telling-moves ()
  (let moves nil)
  (if (units OPPONENT)
      (legal-moves)
      (do (dolist (move (legal-moves)) (unless (is (move-target move) GROUND) (push! move moves)))
          moves)))

; Makes a move without noting it for the history. The solver takes it back by copying the state.
(defn try-move (move)
  (apply-move move)
  (set *journal* nil))

(expose move-unit move-cell move-target telling-moves try-move)
