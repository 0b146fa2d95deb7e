package deckline.games.icebreaker.solver;

import deckline.engine.deck.Launch;
import deckline.engine.search.Interrupts;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How one bot fared over many seeded runs of a chain.
 *
 * @param lossesBySystem for each system, the runs that ended there without a win
 * @param trace the mean trace at the start and after each cut, among the runs that got so far
 * @param merit from 0 to 1: a mean of how far the runs got, whether they won, and how low the trace stayed
 */
public record Runs(int runs, int wins, List<Integer> lossesBySystem, List<Double> trace, double merit) {
    /** A run that wanders for this long is lost. The longest chain takes about 150 moves. */
    private static final int MOST_MOVES = 1000;

    public double winRate() {
        return (double) wins / runs;
    }

    /** Run n has seed n + 1, so the result depends only on the chain and the tuning. */
    static Runs play(ChainRules rules, Player player, int lapses, int runs) {
        int[] losses = new int[rules.systems()];
        int[] traceSums = new int[MOST_MOVES + 1];
        int[] arrivals = new int[MOST_MOVES + 1];
        double merit = 0;
        for (int run = 0; run < runs; run++) {
            Interrupts.checkpoint();
            rules.restart();
            rules.shop(Launch.DEFAULT.credits());
            rules.seed(run + 1);
            int cuts = 0;
            int peak = 0;
            arrivals[0]++;
            for (int move = 0; move < MOST_MOVES && rules.running(); move++) {
                if (rules.playAs(player, lapses)) {
                    arrivals[++cuts]++;
                    traceSums[cuts] += rules.trace();
                }
                peak = Math.max(peak, rules.trace());
            }
            merit += merit(rules, peak);
            if (!rules.won()) {
                losses[rules.system()]++;
            }
        }
        List<Double> trace = IntStream.range(0, arrivals.length)
                .takeWhile(cut -> arrivals[cut] > 0)
                .mapToObj(cut -> (double) traceSums[cut] / arrivals[cut])
                .toList();
        return new Runs(
                runs,
                runs - Arrays.stream(losses).sum(),
                Arrays.stream(losses).boxed().toList(),
                trace,
                merit / runs);
    }

    /** A win earns from a half to all, by its peak trace. A loss earns up to 0.4, by the systems that it cleared. */
    private static double merit(ChainRules rules, int peak) {
        return rules.won() ? 1 - 0.5 * peak / rules.traceLimit() : 0.4 * rules.system() / rules.systems();
    }
}
