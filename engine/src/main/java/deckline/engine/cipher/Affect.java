package deckline.engine.cipher;

/** How an event felt, from the weakest to the strongest. */
public enum Affect {
    ROUTINE,
    TENSE,
    SIGNIFICANT,
    ANOMALOUS
}
