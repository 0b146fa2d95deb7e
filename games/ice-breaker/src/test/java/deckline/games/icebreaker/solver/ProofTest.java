package deckline.games.icebreaker.solver;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.cart.Tuning;
import deckline.content.game.Row;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.fast.CodeCache;
import deckline.engine.symbols.SymbolTable;
import deckline.games.icebreaker.cart.ChainLisp;
import deckline.games.icebreaker.cart.Chains;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.ChainSystem;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.games.icebreaker.chain.Supply;
import deckline.games.icebreaker.chain.Zone;
import deckline.games.icebreaker.solver.Answer.Verdict;
import deckline.linker.LoadedRules;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the solver's proofs to a brute force that shares only the rules with it: no bound, dominance or shortcut. */
class ProofTest {
    private static final int CASES = 60;

    /** Short locks and timers keep brute force to thousands of states. */
    private static final Tuning BRIEF =
            Chains.TUNING.with(Map.of("cuts-per-lock", 2, "cloak-beats", 3, "shim-beats", 2, "stall-beats", 2));

    private static final List<Row> BREAKERS = Chains.GAME.figures().rows(IceBreaker.BREAKERS);

    private final LoadedRules game = ChainLisp.load(Chains.BUILDER, Chains.GAME, Lisp.fast(new CodeCache()));
    private final SymbolTable symbols = game.symbols();
    private final Random random = new Random(86);

    @Test
    void onSmallChainsEveryVerdictAgreesWithBruteForce() {
        ChainSolver solver = new ChainSolver(Chains.BUILDER);
        List<Verdict> verdicts = new ArrayList<>();
        for (int i = 0; i < CASES; i++) {
            Chain chain = Chains.of().withSystems(List.of(system(2), system(i % 4 == 1 ? 3 : 2)));
            if (i % 3 == 0) {
                chain = Records.with(
                        chain,
                        Pointers.of("breakers", BREAKERS.get(random.nextInt(10)).key()),
                        new Supply(1, null));
            }
            Tuning tuning = BRIEF.with(Map.of("trace-limit", 10 + random.nextInt(16)));
            Loadout loadout = new Loadout(Stream.generate(() -> BREAKERS.get(random.nextInt(10)))
                    .limit(random.nextInt(3))
                    .toList());
            Goal goal = Goal.values()[i % 2];

            Verdict verdict = solver.solve(chain, tuning, new Question(goal, Optional.of(loadout), true))
                    .verdict();

            assertThat(verdict)
                    .as("%s of %s with %s", goal, chain, loadout)
                    .isEqualTo(canBeDone(chain, tuning, loadout, goal) ? Verdict.SOLVED : Verdict.IMPOSSIBLE);
            verdicts.add(verdict);
        }
        assertThat(verdicts).filteredOn(Verdict.IMPOSSIBLE::equals).hasSizeBetween(CASES / 4, 3 * CASES / 4);
    }

    private ChainSystem system(int size) {
        return new ChainSystem(
                "SMALL",
                Stream.generate(() -> new Zone(
                                Chains.GAME.figures().keys(IceBreaker.CLASSES).get(random.nextInt(7) / 2),
                                1 + random.nextInt(3),
                                2 + 2 * random.nextInt(2),
                                1 + random.nextInt(3),
                                random.nextInt(4) == 0 ? random.nextInt(size) : null,
                                random.nextInt(4) == 0 ? 1 + random.nextInt(3) : null))
                        .limit(size)
                        .toList());
    }

    private boolean canBeDone(Chain chain, Tuning tuning, Loadout loadout, Goal goal) {
        ChainLisp.start(game, chain, tuning);
        loadout.breakers().forEach(breaker -> game.call("buy", breaker.number()));
        byte[] state = game.blob("*state*");
        Set<ByteBuffer> seen = new HashSet<>();
        Deque<byte[]> waiting = new ArrayDeque<>(List.of(state.clone()));
        while (!waiting.isEmpty()) {
            byte[] from = waiting.pop();
            for (int move = 0; move < symbols.constant("SPEND") + symbols.constant("MOST-SLOTS"); move++) {
                System.arraycopy(from, 0, state, 0, state.length);
                if (!game.holds("legal?", move)) {
                    continue;
                }
                game.call("apply-move", move);
                if (goal == Goal.PERFECT && read("alerted") + read("cracks") + read("wastes") > 0) {
                    continue;
                }
                if (read("ending") == symbols.constant("SUCCESS")) {
                    return true;
                }
                byte[] reached = state.clone();
                if (seen.add(ByteBuffer.wrap(reached))) {
                    waiting.push(reached);
                }
            }
        }
        return false;
    }

    private int read(String field) {
        return symbols.field(field).read(game.blob("*state*"), 0);
    }
}
