package deckline.engine.cipher;

/** A detail of an event, which the voice may recall later. */
public enum Slot {
    ACTOR,
    TARGET,
    LOCATION,
    FROM,
    TO
}
