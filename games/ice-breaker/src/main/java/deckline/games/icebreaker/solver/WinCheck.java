package deckline.games.icebreaker.solver;

import com.google.auto.service.AutoService;
import deckline.content.asset.Problem;
import deckline.content.cart.Game;
import deckline.exporters.check.Checking;
import deckline.exporters.check.ProjectCheck;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.difficulty.MissionCheck;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.IceBreaker;
import java.util.List;

/** Warns of a chain that an operator with a new deck has no known way to win. */
@AutoService(ProjectCheck.class)
public final class WinCheck extends MissionCheck {
    public WinCheck() {
        super("chains");
    }

    @Override
    protected boolean serves(Game game) {
        return game.id().equals(IceBreaker.ID);
    }

    @Override
    protected List<Problem> problems(Checking checking, Mission mission) {
        Chain chain = (Chain) mission.asset();
        Answer answer = checking.tool(ChainSolver.class, ChainSolver::new).anyWin(chain, mission.tuning());
        if (answer.solution().isPresent()) {
            return List.of();
        }
        return List.of(Problem.warning(
                mission.ref(),
                "/systems/" + answer.system(),
                answer.obstacle(Question.cheapest(Goal.WIN)) + "; the best runs end in system " + (answer.system() + 1)
                        + ", so ease it or the cart's tuning"));
    }
}
