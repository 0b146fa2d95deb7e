package deckline.engine.cipher;

/** Where play stands. The beat sets the mix of modes and the style. */
public enum Beat {
    BARE_DECK,
    MISSION_BRIEF,
    ACTIVE_HACK,
    HIGH_TENSE,
    PHASE_TRANSITION,
    CART_SWAP_LULL,
    DEBRIEF,
    IDLE
}
