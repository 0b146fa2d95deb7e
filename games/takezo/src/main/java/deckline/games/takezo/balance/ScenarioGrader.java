package deckline.games.takezo.balance;

import com.google.auto.service.AutoService;
import deckline.engine.search.Cores;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.difficulty.Grade;
import deckline.exporters.difficulty.Grader;
import deckline.exporters.difficulty.Mission;
import deckline.games.takezo.match.Matches;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Takezo;
import deckline.games.takezo.solver.Answer;
import deckline.games.takezo.solver.ScenarioSolver;
import java.util.Optional;

/** Measures a scenario by playing it with each strength of bot, and a puzzle by the length of its solution. */
@AutoService(Grader.class)
public final class ScenarioGrader implements Grader {
    private static final int GAMES_A_RUNG = 16;

    /** Sixteen games a rung leave the level uncertain by about half of this. */
    private static final double TOLERANCE = 1;

    private static final double PUZZLE_TURNS_A_LEVEL = 5;

    @Override
    public String game() {
        return Takezo.ID;
    }

    @Override
    public boolean isQuick() {
        return false;
    }

    @Override
    public Grade grade(CartBuilder builder, Mission mission) {
        Balancer balancer = new Balancer(new Matches(builder), Cores.all());
        Setup setup = Setup.of(mission);
        double level = Math.max(
                1,
                Math.min(
                        Scenario.HIGHEST_THREAT,
                        setup.isSolitaire()
                                ? byLength(balancer, setup)
                                : byForcedWin(balancer, setup).orElseGet(() -> byLadder(balancer, setup))));
        return new Grade(mission, level, Math.abs(level - mission.threat()) <= TOLERANCE);
    }

    /**
     * The strength of bot that would score half. Each rung of the ladder adds the share that it fails to score, so an
     * even board against threat 3, which beats two rungs and splits the third, comes to 3.
     */
    private static double byLadder(Balancer balancer, Setup setup) {
        double level = 0.5;
        double score = 0;
        // Above a bot that wins every game, the stronger and far slower ones are taken to do so too.
        for (int strength = 1; strength <= Scenario.HIGHEST_THREAT && score < 1; strength++) {
            score = balancer.run(new Trial(setup, GAMES_A_RUNG, strength, 1), share -> {})
                    .score();
            level += 1 - score;
        }
        return level;
    }

    /** A Tactical Puzzle is as hard as its forced win is long, whatever the bots make of it. */
    private static Optional<Double> byForcedWin(Balancer balancer, Setup setup) {
        return setup.scenario().contractClass() == ContractClass.TACTICAL_PUZZLE
                ? new ScenarioSolver(balancer.matches()).forced(setup).win().map(game -> (double) game.turns())
                : Optional.empty();
    }

    private static double byLength(Balancer balancer, Setup setup) {
        Answer answer = balancer.solve(setup, 1);
        return answer.verdict() == Answer.Verdict.IMPOSSIBLE
                ? Scenario.HIGHEST_THREAT
                : 0.5 + answer.turns() / PUZZLE_TURNS_A_LEVEL;
    }
}
