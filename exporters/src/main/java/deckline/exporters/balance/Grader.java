package deckline.exporters.balance;

import deckline.content.chain.Chain;
import deckline.content.scenario.Scenario;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.solver.ChainSolver;
import deckline.exporters.solver.Difficulty;

/** Measures the missions of either game. The same mission always gets the same grade. */
public record Grader(ChainSolver chains, Balancer balancer) {
    private static final int GAMES_A_RUNG = 16;

    /** Sixteen games a rung leave the level uncertain by about half of this. */
    private static final double TOLERANCE = 1;

    private static final double PUZZLE_TURNS_A_LEVEL = 5;

    public static Grader of(CartBuilder builder) {
        return new Grader(new ChainSolver(builder), new Balancer(new Matches(builder), Cores.all()));
    }

    /** The mission must have no errors. */
    public Grade grade(Mission mission) {
        if (mission.asset() instanceof Chain chain) {
            Difficulty difficulty = chains.difficulty(chain, mission.tuning());
            return new Grade(mission, difficulty.level(), difficulty.threat() == mission.threat());
        }
        Setup setup = Setup.of(mission.tuning(), (Scenario) mission.asset());
        double level =
                Math.max(1, Math.min(Scenario.HIGHEST_THREAT, setup.isSolitaire() ? byLength(setup) : byLadder(setup)));
        return new Grade(mission, level, Math.abs(level - mission.threat()) <= TOLERANCE);
    }

    /**
     * The strength of bot that would score half. Each rung of the ladder adds the share that it fails to score, so an
     * even board against threat 3, which beats two rungs and splits the third, comes to 3.
     */
    private double byLadder(Setup setup) {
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

    private double byLength(Setup setup) {
        PuzzleAnswer answer = balancer.solve(setup, 1);
        return answer.verdict() == PuzzleAnswer.Verdict.IMPOSSIBLE
                ? Scenario.HIGHEST_THREAT
                : 0.5 + answer.turns() / PUZZLE_TURNS_A_LEVEL;
    }
}
