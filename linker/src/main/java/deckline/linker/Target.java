package deckline.linker;

/** What linked code is for. */
public enum Target {
    /** The exported cart: as small as it can be made. */
    CART,
    /** The exposed functions alone, flat and unpaged, for the studio to call. */
    RULES,
    /** The whole cart with nothing paged, which the fast Lisp then compiles once. It would not fit the deck. */
    UNPAGED,
    /** The exported cart, laid out with comments for people. */
    ANNOTATED;

    /** Whether it has to fit the deck, and so is paged and shrunk. */
    boolean forDeck() {
        return this == CART || this == ANNOTATED;
    }

    boolean pretty() {
        return this == ANNOTATED;
    }
}
