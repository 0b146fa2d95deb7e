package deckline.games.icebreaker.solver;

import deckline.games.icebreaker.chain.Chain;
import java.util.stream.IntStream;

/**
 * How hard a chain is, measured by a ladder of bots that runs from careful play to rushing.
 *
 * @param score 0 if every bot wins with no trace, and 1 if none clears the first system
 */
public record Difficulty(double score) {
    /** For each rung, the careful bot's rushed moves in a hundred. */
    private static final int[] LAPSES = {0, 15, 35, 65, 100};

    private static final int RUNS_A_RUNG = 24;

    /** The score at which threat 1 ends, and the width of each threat after it. */
    private static final double BAND = 0.14;

    /** The score on the scale of threat labels, from 1 to 6, with fractions. */
    public double level() {
        return Math.max(1, Math.min(Chain.HIGHEST_THREAT, score / BAND + 0.5));
    }

    /** The threat label that fits. */
    public int threat() {
        return (int) Math.round(level());
    }

    static Difficulty measure(ChainRules rules) {
        return new Difficulty(1
                - IntStream.of(LAPSES)
                        .mapToDouble(lapses -> Runs.play(rules, Player.CAREFUL, lapses, RUNS_A_RUNG)
                                .merit())
                        .average()
                        .orElseThrow());
    }
}
