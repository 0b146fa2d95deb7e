package deckline.benchmarks.scenario;

import deckline.content.asset.Project;
import deckline.content.project.Starter;
import deckline.content.replay.Replay;
import deckline.engine.deck.MissionResult;
import deckline.engine.search.Cores;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.difficulty.Mindless;
import deckline.exporters.replay.Replayer;
import deckline.games.takezo.balance.Balancer;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;

/** The studio's mindless strategies on the starter scenarios, and one more: the keys of a saved win, on other seeds. */
final class MindlessTrials {
    private static final int LEAST_THREAT = 3;

    private final Project project = Starter.project();
    private final CartBuilder builder = new CartBuilder();
    private final Balancer balancer = new Balancer(new Matches(builder), Cores.all());
    private final Replayer replayer = new Replayer(builder, project);

    /** The ids of the scenarios that none of them should win. */
    List<String> scenarios() {
        return project.all(Scenario.class).keySet().stream()
                .filter(id -> project.get(Scenario.class, id).opponent().threat() >= LEAST_THREAT)
                .toList();
    }

    List<Mindless<?>> on(String id, int runs) {
        Setup setup = Setup.of(StockTakezo.tuning(), project.get(Scenario.class, id));
        List<Mindless<?>> all = new ArrayList<>(balancer.mindless(setup, runs));
        all.add(sameKeys(project.get(Replay.class, id + "-win"), runs));
        return all;
    }

    Mindless<Integer> sameKeys(Replay win, int runs) {
        return Mindless.play(
                "the keys of the saved win",
                runs,
                run -> {
                    MissionResult result = replayer.run(win.playing(win.seed() + 1 + run, win.inputs()))
                            .result();
                    return result != null && result.outcome() == MissionResult.Outcome.COMPLETE;
                },
                run -> run);
    }
}
