package deckline.games.icebreaker.solver;

import deckline.engine.deck.Launch;
import deckline.engine.search.Interrupts;
import deckline.games.icebreaker.chain.Chain;
import java.util.stream.IntStream;

/**
 * How hard a chain is, measured by a ladder of bots that runs from careful play to rushing. Each plays every system
 * from a trace of 0, even after a lockout, so that the measure still rises among chains that no bot can win.
 *
 * @param score the full trace meters that a bot runs up in the whole chain, on average. A lockout counts as one
 */
public record Difficulty(double score) {
    /** For each rung, the careful bot's rushed moves in a hundred. */
    private static final int[] LAPSES = {0, 15, 35, 65, 100};

    private static final int RUNS_A_RUNG = 24;

    /** The score at which threat 1 ends, and the width of each threat after it. */
    private static final double EASY = 1.2;

    private static final double BAND = 0.5;

    /** The score on the scale of threat labels, from 1 to 6, with fractions. */
    public double level() {
        return Math.max(1, Math.min(Chain.HIGHEST_THREAT, (score - EASY) / BAND + 1.5));
    }

    /** The threat label that fits. */
    public int threat() {
        return (int) Math.round(level());
    }

    static Difficulty measure(ChainRules rules) {
        return new Difficulty(IntStream.range(0, LAPSES.length * RUNS_A_RUNG)
                .mapToDouble(run -> meters(rules, LAPSES[run / RUNS_A_RUNG], run % RUNS_A_RUNG + 1))
                .average()
                .orElseThrow());
    }

    private static double meters(ChainRules rules, int lapses, int seed) {
        Interrupts.checkpoint();
        rules.restart();
        rules.shop(Launch.DEFAULT.credits());
        rules.seed(seed);
        int total = 0;
        for (int system = 0; system < rules.systems(); system++) {
            rules.enter(system);
            int peak = 0;
            for (int move = 0; move < Runs.MOST_MOVES && rules.running() && rules.system() == system; move++) {
                rules.playAs(Player.CAREFUL, lapses);
                peak = Math.max(peak, rules.trace());
            }
            total += rules.won() || rules.system() > system ? peak : rules.traceLimit();
        }
        return (double) total / rules.traceLimit();
    }
}
