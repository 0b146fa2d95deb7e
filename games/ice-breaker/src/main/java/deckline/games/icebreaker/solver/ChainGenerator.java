package deckline.games.icebreaker.solver;

import deckline.content.cart.Tuning;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.chain.ContractKind;
import deckline.games.icebreaker.chain.IceBreaker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Makes chains for a threat level. It offers only those that measure at that level, that the solver has won, and that above threat 1 no mindless strategy wins. */
public final class ChainGenerator {
    private static final int MOST_DRAFTS = 120;
    private static final List<Integer> PAYOUTS = List.of(250, 500, 800, 1100, 1700, 2700);
    private static final List<String> FIRST_WORDS =
            List.of("Silent", "Broken", "Amber", "Hollow", "Iron", "Last", "Winter", "Low", "Salt", "Blind", "Long");
    private static final List<String> SECOND_WORDS =
            List.of("Relay", "Ledger", "Signal", "Harbour", "Lantern", "Circuit", "Tide", "Archive", "Switch", "Echo");
    private static final List<String> SYSTEM_NAMES = List.of(
            "GATE", "PROXY", "SPOOL", "BRIDGE", "LEDGER", "MIRROR", "CACHE", "SENTRY", "SWITCH", "VAULT", "KERNEL",
            "CORE");

    /**
     * What to make.
     *
     * @param base the chain that locked parts come from
     * @param lockedSystems indexes of the base's systems that stay as they are, and where they are
     * @param lockedContract whether its name, kind, payout, briefing, breakers and tuning stay
     */
    public record Order(Chain base, int threat, long seed, Set<Integer> lockedSystems, boolean lockedContract) {
        public Order withSeed(long newSeed) {
            return new Order(base, threat, newSeed, lockedSystems, lockedContract);
        }
    }

    /** A chain, with the evidence for it. */
    public record Offer(Chain chain, Difficulty difficulty, Solution win) {}

    private final ChainSolver solver;

    public ChainGenerator(ChainSolver solver) {
        this.solver = solver;
    }

    /** Empty if no draft passed, as when the locked systems alone are harder than the threat. */
    public Optional<Offer> generate(Order order, Tuning tuning) {
        // Random's first draws are alike for neighbouring seeds, so the seed is spread first.
        Random random = new Random(order.seed() * 0x9E3779B97F4A7C15L);
        double menace = (order.threat() - 1.0) / Chain.HIGHEST_THREAT;
        for (int i = 0; i < MOST_DRAFTS; i++) {
            Chain chain = draft(order, menace, random, tuning);
            Difficulty difficulty = solver.difficulty(chain, tuning);
            boolean tooEasy = difficulty.threat() < order.threat()
                    || (difficulty.threat() == order.threat()
                            && order.threat() > 1
                            && solver.mindless(chain, tuning).beats());
            if (difficulty.threat() == order.threat() && !tooEasy) {
                Optional<Solution> win = solver.solve(chain, tuning, Question.cheapest(Goal.WIN))
                        .solution()
                        .filter(run -> run.credits() > 0 || run.price() == 0);
                if (win.isPresent()) {
                    return Optional.of(new Offer(chain, difficulty, win.get()));
                }
            }
            menace = Math.max(0, Math.min(1, menace + (tooEasy ? 0.05 : -0.05)));
        }
        return Optional.empty();
    }

    private static Chain draft(Order order, double menace, Random random, Tuning tuning) {
        Chain base = order.base();
        int wanted = Chain.FEWEST_SYSTEMS + (int) (menace * 2 + random.nextDouble());
        int length = Math.max(
                wanted,
                order.lockedSystems().stream().mapToInt(i -> i + 1).max().orElse(0));
        List<String> names = new ArrayList<>(SYSTEM_NAMES);
        order.lockedSystems().forEach(i -> names.remove(base.systems().get(i).name()));
        Collections.shuffle(names, random);
        List<ChainSystem> systems = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            // A chain tightens as it goes.
            double local = menace * (0.7 + 0.6 * i / (length - 1));
            systems.add(
                    order.lockedSystems().contains(i)
                            ? base.systems().get(i)
                            : new SystemDraft(
                                            local,
                                            random,
                                            tuning.game().figures().rows(IceBreaker.CLASSES))
                                    .named(names.get(i)));
        }
        // Locks and classes alone do not reach the higher threats, so being hunted also costs more there.
        int pressure = tuning.number("hunted-trace") * (1 + (int) (menace * 4));
        Map<String, Integer> changes = new HashMap<>(order.lockedContract() ? base.tuning() : Map.of());
        if (pressure != tuning.number("hunted-trace")) {
            changes.putIfAbsent(
                    "hunted-trace",
                    Math.min(
                            pressure,
                            tuning.game().figures().number("hunted-trace").max()));
        }
        if (order.lockedContract()) {
            return new Chain(
                    base.name(),
                    base.kind(),
                    order.threat(),
                    base.payout(),
                    base.briefing(),
                    base.breakers(),
                    changes,
                    systems);
        }
        return new Chain(
                pick(FIRST_WORDS, random) + " " + pick(SECOND_WORDS, random),
                pick(List.of(ContractKind.values()), random),
                order.threat(),
                PAYOUTS.get(order.threat() - 1),
                "",
                Map.of(),
                changes,
                systems);
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
