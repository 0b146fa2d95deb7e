package deckline.preview.deck;

/** Where a cart's sweep beats come from. */
public enum BeatClock {
    /** The cart counts a beat for each move. */
    MOVES,
    /** The runtime sends {@code on-sweep-beat} as time passes. */
    RUNTIME
}
