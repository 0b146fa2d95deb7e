package deckline.linker;

/** What linked code is for. */
public enum Target {
    /** The exported cart: as small as it can be made. */
    CART(Names.Kept.NONE),
    /** The exposed functions alone, flat and unpaged, for the studio to call. */
    RULES(Names.Kept.ALL),
    /** The whole cart with nothing paged, which the fast Lisp then compiles once. It would not fit the deck. */
    UNPAGED(Names.Kept.ALL),
    /** The cart laid out for people, under the source's own names. Those cost arena. */
    READABLE(Names.Kept.ALL),
    /** The same with short names for locals, which are most of that cost. */
    READABLE_GLOBALS(Names.Kept.GLOBALS),
    /** The same with the cart's own short names, which cost nothing. */
    ANNOTATED(Names.Kept.NONE);

    final Names.Kept names;

    Target(Names.Kept names) {
        this.names = names;
    }

    /** Whether it has to fit the deck, and so is paged and shrunk. */
    boolean forDeck() {
        return this != RULES && this != UNPAGED;
    }

    boolean pretty() {
        return this != CART && forDeck();
    }
}
