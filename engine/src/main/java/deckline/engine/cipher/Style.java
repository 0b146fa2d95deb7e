package deckline.engine.cipher;

/**
 * A beat's style deltas.
 *
 * @param terseness above 0, favours alternatives with fewer items
 * @param certainty below 0, sometimes turns the last stop into a question mark
 * @param temporalBlur above 0, evens out the weights of old and new memories
 */
public record Style(int terseness, int certainty, int temporalBlur) {
    public static final Style PLAIN = new Style(0, 0, 0);
    public static final int MAX_DELTA = 127;
    private static final double SCALE = 128;

    /** What the weight of an alternative with this many items is multiplied by, as a power of two. */
    double tersenessExponent(int items) {
        return -scaled(terseness) * items;
    }

    /** The chance that the last stop becomes a question mark. */
    public double doubt() {
        return Math.max(0, -scaled(certainty));
    }

    /** The power to which memory weights are raised. */
    double memoryPower() {
        return 1 - scaled(temporalBlur);
    }

    private static double scaled(int delta) {
        return Math.max(-MAX_DELTA, Math.min(MAX_DELTA, delta)) / SCALE;
    }
}
