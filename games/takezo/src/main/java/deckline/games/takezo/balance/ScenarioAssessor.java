package deckline.games.takezo.balance;

import com.google.auto.service.AutoService;
import deckline.content.json.Spelling;
import deckline.engine.search.Cores;
import deckline.exporters.check.Checking;
import deckline.exporters.difficulty.Mission;
import deckline.exporters.map.Spot;
import deckline.exporters.verdict.Assessor;
import deckline.exporters.verdict.Bots;
import deckline.exporters.verdict.Verdicts;
import deckline.games.takezo.map.ScenarioMapper;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.solver.Analysis;
import deckline.games.takezo.solver.Answer;
import deckline.games.takezo.solver.ScenarioSolver;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

@AutoService(Assessor.class)
public final class ScenarioAssessor implements Assessor {
    private static final int GAMES = 20;
    private static final int STRENGTH = 3;

    /** A table of missions cannot wait for the whole search that the editor makes. */
    private static final int HASTE = 20;

    @Override
    public Class<Scenario> missionType() {
        return Scenario.class;
    }

    @Override
    public Optional<String> win(Checking checking, Mission mission) {
        ScenarioSolver solver = new ScenarioSolver(matches(checking), ScenarioSolver.USUAL_EFFORT / HASTE);
        Setup setup = Setup.of(mission);
        if (setup.scenario().contractClass() == ContractClass.TACTICAL_PUZZLE && !setup.isSolitaire()) {
            Answer forced = solver.forced(setup);
            if (forced.verdict() == Answer.Verdict.SOLVED) {
                return Optional.of("Forced win in " + Spelling.count(forced.turns(), "turn"));
            }
        }
        if (!setup.isSolitaire()
                && new Verdicts(checking, mission)
                        .bots()
                        .filter(bots -> bots.wins() > 0)
                        .isPresent()) {
            return Optional.of("Winnable, by a bot");
        }
        Answer answer = solver.beat(setup, Analysis.SEED);
        return Optional.of(
                switch (answer.verdict()) {
                    case SOLVED -> "Winnable in " + Spelling.count(answer.turns(), "turn");
                    case IMPOSSIBLE -> setup.isSolitaire() ? "It cannot be won" : "No win at seed " + Analysis.SEED;
                    case NOT_FOUND -> "No win was found";
                });
    }

    @Override
    public Optional<Bots> bots(Checking checking, Mission mission) {
        Balance balance = new Balancer(matches(checking), Cores.all())
                .run(new Trial(Setup.of(mission), GAMES, STRENGTH, 1), share -> {});
        Map<Spot, Integer> falls = new HashMap<>();
        balance.falls(Side.OPERATOR).forEach((square, count) -> falls.put(ScenarioMapper.spot(square), count));
        return Optional.of(Bots.of(
                "A bot of strength " + STRENGTH,
                GAMES,
                (int) balance.bouts().stream()
                        .filter(bout -> bout.result() == Result.WON)
                        .count(),
                falls));
    }

    private static Matches matches(Checking checking) {
        return checking.tool(Matches.class, Matches::new);
    }
}
