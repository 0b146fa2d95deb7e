package deckline.engine.random;

/** Steele, Lea and Flood's SplitMix64, which the deck uses. A seed gives the same numbers on any Java and in a browser. */
public final class SplitMix {
    /** What each draw adds to the state. */
    public static final long GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    public SplitMix(long seed) {
        state = seed;
    }

    public long nextLong() {
        state += GAMMA;
        long mixed = (state ^ state >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 31;
    }

    /** From 0 up to, but not including, 1. */
    public double nextDouble() {
        return fraction(nextLong());
    }

    /** What {@link #nextDouble} makes of a draw of {@link #nextLong}. */
    public static double fraction(long draw) {
        return (double) (draw >>> 11) * 0x1p-53;
    }

    /** One of a few choices, from 0, by the generator's 32-bit mixer. */
    public int nextInt(int choices) {
        state += GAMMA;
        long mixed = (state ^ state >>> 33) * 0x62A9D9ED799705F5L;
        int bits = (int) (((mixed ^ mixed >>> 28) * 0xCB24D0A5C88C35B3L) >>> 32);
        return Integer.bitCount(choices) == 1 ? bits & (choices - 1) : (bits >>> 1) % choices;
    }
}
