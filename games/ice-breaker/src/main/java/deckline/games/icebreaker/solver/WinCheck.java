package deckline.games.icebreaker.solver;

import com.google.auto.service.AutoService;
import deckline.content.asset.Problem;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.game.Row;
import deckline.content.json.Pointers;
import deckline.exporters.check.Checking;
import deckline.exporters.check.ProjectCheck;
import deckline.exporters.difficulty.Mindless;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.difficulty.MissionCheck;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.IceBreaker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Warns of a chain that an operator with a new deck has no known way to win, or can win without thinking. */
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
        return problems(checking.tool(ChainSolver.class, ChainSolver::new), mission);
    }

    static List<Problem> problems(ChainSolver solver, Mission mission) {
        Chain chain = (Chain) mission.asset();
        Tuning tuning = Tuning.of(mission.game(), mission.tuning());
        List<Problem> problems = new ArrayList<>();
        for (Row breaker : solver.crowdedOut(chain, tuning)) {
            problems.add(Problem.warning(
                    mission.ref(),
                    Pointers.of("breakers", breaker.key(), "given"),
                    "the slots have no room for all of the " + breaker.name()
                            + " that the chain gives; give fewer breakers"));
        }
        Optional<Mindless<Solution>> mindless =
                Mindless.matters(chain.threat()) ? Optional.of(solver.mindless(chain, tuning)) : Optional.empty();
        mindless.flatMap(found -> found.warning(mission, "strengthen its locks or raise its hunted-trace"))
                .ifPresent(problems::add);
        if (mindless.flatMap(Mindless::win).isEmpty()) {
            Answer answer = solver.anyWin(chain, tuning);
            if (answer.solution().isEmpty()) {
                problems.add(Problem.warning(
                        mission.ref(),
                        "/systems/" + answer.system(),
                        answer.obstacle(Question.cheapest(Goal.WIN)) + "; the best runs end in system "
                                + (answer.system() + 1) + ", so ease it or the cart's tuning"));
            }
        }
        return problems;
    }
}
