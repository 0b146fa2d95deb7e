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
}
