package deckline.content.chain;

import java.util.Locale;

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
    CRACK;

    /** As files and the command line spell it. */
    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }
}
