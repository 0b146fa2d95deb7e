package deckline.games.takezo.balance;

import com.google.auto.service.AutoService;
import deckline.content.asset.Problem;
import deckline.content.cart.Game;
import deckline.engine.search.Cores;
import deckline.exporters.check.Checking;
import deckline.exporters.check.ProjectCheck;
import deckline.exporters.difficulty.Mindless;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.difficulty.MissionCheck;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Recording;
import deckline.games.takezo.match.Routine;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Takezo;
import java.util.List;
import java.util.stream.Stream;

/** Warns of a scenario above threat 1 that can be won without thinking. */
@AutoService(ProjectCheck.class)
public final class MindlessCheck extends MissionCheck {
    /** A quick check counts a strategy's wins only if it wins one of its first few games. */
    private static final int FIRST_RUNS = 3;

    /** From this threat a game is long and its opponent slow, and a quick check plays just one. */
    private static final int SLOW_THREAT = 4;

    public MindlessCheck() {
        super("mindless");
    }

    @Override
    protected boolean serves(Game game) {
        return game.id().equals(Takezo.ID);
    }

    @Override
    protected List<Problem> problems(Checking checking, Mission mission) {
        if (!Mindless.matters(mission.threat())) {
            return List.of();
        }
        Setup setup = Setup.of(mission);
        Balancer balancer = new Balancer(checking.tool(Matches.class, Matches::new), Cores.all());
        List<Mindless<Recording>> counted = Stream.of(Routine.values())
                .filter(routine -> checking.full()
                        || balancer.mindless(setup, routine, mission.threat() < SLOW_THREAT ? FIRST_RUNS : 1)
                                        .wins()
                                > 0)
                .map(routine -> balancer.mindless(setup, routine, Balancer.MINDLESS_RUNS))
                .toList();
        return counted.isEmpty()
                ? List.of()
                : Mindless.best(counted)
                        .warning(mission, "strengthen the opponent or ask more of the operator")
                        .stream()
                        .toList();
    }
}
