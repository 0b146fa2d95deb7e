package deckline.engine.lisp.value;

/** The empty list, and the only false value. */
public enum Nil {
    NIL,
    /** What a macro call that expands to nil turns into on the deck: it prints as nil, but is true. */
    COPY
}
