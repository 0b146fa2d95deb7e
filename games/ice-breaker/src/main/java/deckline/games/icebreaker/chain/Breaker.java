package deckline.games.icebreaker.chain;

/** The breakers, in the order of the cart's constants and of its shop. */
public enum Breaker {
    GHOST,
    STALL,
    TAP,
    HUSH,
    CLOAK,
    SPIKE,
    SHIM,
    SCRUB,
    DECOY,
    CRACK
}
