package deckline.games.takezo.balance;

import deckline.exporters.difficulty.Mindless;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.match.Routine;
import deckline.games.takezo.match.Setup;
import deckline.games.takezo.scenario.ContractClass;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.ScenarioKind;
import deckline.games.takezo.solver.Answer;
import deckline.games.takezo.solver.ScenarioSolver;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Drafts scenarios and plays them, until one meets an order. An order always gives the same result. */
public record ScenarioGenerator(Balancer balancer) {
    /** How far an offer's win rate may be from the order's. */
    public static final double TOLERANCE = 0.1;

    private static final int DRAFTS = 12;
    private static final int PUZZLE_DRAFTS = 60;
    private static final int TACTICAL_DRAFTS = 1500;

    /** A puzzle that takes a longer search than this is too hard for a person. */
    private static final long TACTICAL_EFFORT = 100_000;

    private static final int HALVINGS = 5;
    private static final int TRIAL_GAMES = 16;
    private static final int PROOF_GAMES = 60;

    /** A scenario, with the check that it passed. */
    public sealed interface Offer {
        Scenario scenario();
    }

    public record Played(Scenario scenario, Balance proof) implements Offer {}

    public record Solved(Scenario scenario, Answer proof) implements Offer {}

    /** A puzzle has no luck in it, so its win rate stands for the length of its shortest solution: 2 to 6 turns. */
    public static int puzzleTurns(double winRate) {
        return (int) Math.round(6 - 4 * winRate);
    }

    /** For a Tactical Puzzle it stands for the length of the forced win: 2 to 4 turns. */
    static int tacticalTurns(double winRate) {
        return (int) Math.round(4.4 - 2.8 * winRate);
    }

    /** Empty if no draft met the order, as when too much is locked. */
    public Optional<Offer> generate(Order order) {
        Random random = new Random(new SplittableRandom(order.seed()).nextLong());
        int drafts = switch (order.contractClass()) {
            case PATTERN_RECOGNITION -> PUZZLE_DRAFTS;
            case TACTICAL_PUZZLE -> TACTICAL_DRAFTS;
            default -> DRAFTS;
        };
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
                Answer answer = balancer.solve(setup, 1);
                boolean fits =
                        answer.verdict() == Answer.Verdict.SOLVED && answer.turns() == puzzleTurns(order.winRate());
                return fits ? Optional.of(new Solved(scenario, answer)) : Optional.empty();
            }
            if (order.contractClass() == ContractClass.TACTICAL_PUZZLE) {
                return proved(order, setup, scenario);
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

    /** A puzzle has one first move that forces the win, and above threat 1 no mindless strategy finds it. */
    private Optional<Offer> proved(Order order, Setup setup, Scenario scenario) {
        ScenarioSolver solver = new ScenarioSolver(balancer.matches(), TACTICAL_EFFORT);
        Answer forced = solver.forced(setup);
        boolean fits = forced.win().isPresent()
                && forced.turns() == tacticalTurns(order.winRate())
                && solver.analyse(setup).isUnique().orElse(false)
                && !(Mindless.matters(scenario.opponent().threat())
                        && Stream.of(Routine.values())
                                .anyMatch(routine -> balancer.mindless(setup, routine, Balancer.MINDLESS_RUNS)
                                        .beats()));
        return fits ? Optional.of(new Solved(scenario, forced)) : Optional.empty();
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
