package deckline.engine.cipher;

/** A part of an alternative. */
public sealed interface Item {
    record Text(String text) implements Item {}

    /** A reference to a pool, a production or a built-in, named without its colon. */
    record Ref(String name) implements Item {}
}
