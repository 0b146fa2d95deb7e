package deckline.games.icebreaker.solver;

import com.google.auto.service.AutoService;
import deckline.content.cart.Tuning;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.replay.WinFinder;
import deckline.games.icebreaker.chain.Chain;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Wins a chain with the solver: perfectly or cheaply, whichever nets more. */
@AutoService(WinFinder.class)
public final class ChainWinFinder implements WinFinder {
    @Override
    public Class<Chain> missionType() {
        return Chain.class;
    }

    @Override
    public Optional<Run> win(CartBuilder builder, Mission mission, Launch launch) {
        ChainSolver solver = new ChainSolver(builder);
        Function<Question, Optional<Solution>> solve =
                question -> solver.solve((Chain) mission.asset(), Tuning.of(mission.game(), mission.tuning()), question)
                        .solution();
        return Stream.of(Goal.values())
                .flatMap(goal -> solve.apply(new Question(goal, Optional.empty(), false, launch.credits())).stream())
                .max(Comparator.comparingInt(Solution::credits))
                .or(() -> solve.apply(new Question(Goal.WIN, Optional.empty(), true, launch.credits())))
                .map(solution -> new Run(launch.seed(), solution.keys()));
    }
}
