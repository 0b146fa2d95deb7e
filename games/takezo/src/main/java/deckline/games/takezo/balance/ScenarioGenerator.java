package deckline.games.takezo.balance;

import deckline.games.takezo.match.Result;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.ScenarioKind;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;

/** Drafts scenarios and plays them, until one meets an order. An order always gives the same result. */
public record ScenarioGenerator(Balancer balancer) {
    /** How far an offer's win rate may be from the order's. */
    public static final double TOLERANCE = 0.1;

    private static final int DRAFTS = 12;
    private static final int PUZZLE_DRAFTS = 60;
    private static final int HALVINGS = 5;
    private static final int TRIAL_GAMES = 16;
    private static final int PROOF_GAMES = 60;

    /** A scenario, with the check that it passed. */
    public sealed interface Offer {
        Scenario scenario();
    }

    public record Played(Scenario scenario, Balance proof) implements Offer {}

    public record Solved(Scenario scenario, PuzzleAnswer proof) implements Offer {}

    /** A puzzle has no luck in it, so its win rate stands for the length of its shortest solution: 2 to 6 turns. */
    public static int puzzleTurns(double winRate) {
        return (int) Math.round(6 - 4 * winRate);
    }

    /** Empty if no draft met the order, as when too much is locked. */
    public Optional<Offer> generate(Order order) {
        Random random = new Random(new SplittableRandom(order.seed()).nextLong());
        int drafts = order.contractClass() == ContractClass.PATTERN_RECOGNITION ? PUZZLE_DRAFTS : DRAFTS;
        for (int i = 0; i < drafts; i++) {
            Optional<Offer> offer = fit(order, new Draft(order, random));
            if (offer.isPresent()) {
                return offer;
            }
        }
        return Optional.empty();
    }

    /** Halves the range of hardness until a few games come near the target, and then checks with many fresh ones. */
    private Optional<Offer> fit(Order order, Draft draft) {
        double hardness = 0.5;
        for (int step = 0; step < (draft.isAdjustable() ? HALVINGS : 1); step++) {
            Scenario scenario = draft.cut(hardness);
            Setup setup = Setup.of(order.tuning(), scenario);
            if (!isSound(setup, scenario)) {
                break;
            }
            if (setup.isSolitaire()) {
                PuzzleAnswer answer = balancer.solve(setup, 1);
                boolean fits = answer.verdict() == PuzzleAnswer.Verdict.SOLVED
                        && answer.turns() == puzzleTurns(order.winRate());
                return fits ? Optional.of(new Solved(scenario, answer)) : Optional.empty();
            }
            double miss = miss(order, play(setup, TRIAL_GAMES, 2));
            if (Math.abs(miss) <= 2 * TOLERANCE) {
                Balance proof = play(setup, PROOF_GAMES, 1);
                miss = miss(order, proof);
                // A board that is always won, or never, is no contest, however near the target.
                if (Math.abs(miss) <= TOLERANCE && proof.rate(Result.WON).count() % PROOF_GAMES > 0) {
                    return Optional.of(new Played(scenario, proof));
                }
            }
            hardness += Math.signum(miss) / (4 << step);
        }
        return Optional.empty();
    }

    private boolean isSound(Setup setup, Scenario scenario) {
        return !ScenarioKind.hasErrors(scenario, setup.tuning())
                && balancer.matches().with(setup, 1, match -> match.position().result() == Result.PLAYING);
    }

    private Balance play(Setup setup, int games, int seed) {
        return balancer.run(new Trial(setup, games, setup.scenario().opponent().threat(), seed), share -> {});
    }

    private static double miss(Order order, Balance balance) {
        return balance.rate(Result.WON).share() - order.winRate();
    }
}
