package deckline.engine.cipher;

import deckline.engine.random.SplitMix;

/** A choice among shares that add up to 1. A table says where to start looking, so the search seldom takes a step. */
final class Lottery {
    private static final int STARTS_A_SHARE = 32;
    private static final int MOST_STARTS = 1024;

    private final double[] totals;

    /** For each equal slice of the draws, the choice that its least draw makes. */
    private final int[] starts;

    /** A draw's top bits number its slice. */
    private final int shift;

    Lottery(double[] shares) {
        totals = shares.clone();
        for (int at = 1; at < totals.length; at++) {
            totals[at] += totals[at - 1];
        }
        starts = new int
                [Integer.highestOneBit(
                        Math.max(shares.length + 2, Math.min(STARTS_A_SHARE * shares.length, MOST_STARTS)))];
        shift = Long.SIZE - Integer.numberOfTrailingZeros(starts.length);
        for (int slice = 0, at = 0; slice < starts.length; slice++) {
            at = search(at, (double) slice / starts.length);
            starts[slice] = at;
        }
    }

    /** The first choice whose running total passes the draw, taken as a fraction, or else the last. */
    int pick(long draw) {
        return search(starts[(int) (draw >>> shift)], SplitMix.fraction(draw));
    }

    double share(int choice) {
        return totals[choice] - (choice == 0 ? 0 : totals[choice - 1]);
    }

    private int search(int from, double draw) {
        int at = from;
        while (at < totals.length - 1 && totals[at] <= draw) {
            at++;
        }
        return at;
    }
}
