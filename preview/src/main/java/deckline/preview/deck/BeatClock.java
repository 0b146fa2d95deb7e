package deckline.preview.deck;

/** Where a cart's sweep beats come from. */
public enum BeatClock {
    /** Only keys reach the cart. */
    MOVES,
    /** The runtime sends {@code on-sweep-beat} as time passes. */
    RUNTIME
}
