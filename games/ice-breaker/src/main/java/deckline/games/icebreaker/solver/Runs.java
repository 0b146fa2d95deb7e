package deckline.games.icebreaker.solver;

import deckline.engine.deck.Launch;
import deckline.engine.search.Interrupts;
import deckline.exporters.map.Spot;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * How one bot fared over many seeded runs of a chain.
 *
 * @param lossesBySystem for each system, the runs that ended there without a win
 * @param lossesByZone the same, by system and zone
 * @param trace the mean trace at the start and after each cut, among the runs that got so far
 */
public record Runs(
        int runs, int wins, List<Integer> lossesBySystem, Map<Spot, Integer> lossesByZone, List<Double> trace) {
    /** A run that wanders for this long is lost. The longest chain takes about 150 moves. */
    static final int MOST_MOVES = 1000;

    public double winRate() {
        return (double) wins / runs;
    }

    /** Run n has seed n + 1, so the result depends only on the chain and the tuning. */
    static Runs play(ChainRules rules, Player player, int lapses, int runs) {
        int[] losses = new int[rules.systems()];
        Map<Spot, Integer> byZone = new HashMap<>();
        int[] traceSums = new int[MOST_MOVES + 1];
        int[] arrivals = new int[MOST_MOVES + 1];
        for (int run = 0; run < runs; run++) {
            Interrupts.checkpoint();
            rules.restart();
            rules.shop(Launch.DEFAULT.credits());
            rules.seed(run + 1);
            int cuts = 0;
            arrivals[0]++;
            for (int move = 0; move < MOST_MOVES && rules.running(); move++) {
                if (rules.playAs(player, lapses)) {
                    arrivals[++cuts]++;
                    traceSums[cuts] += rules.trace();
                }
            }
            if (!rules.won()) {
                losses[rules.system()]++;
                byZone.merge(new Spot(rules.system(), rules.zone()), 1, Integer::sum);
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
                Map.copyOf(byZone),
                trace);
    }
}
