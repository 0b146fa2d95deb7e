package deckline.exporters.link;

/** What linked code is for. */
public enum Target {
    /** The exported cart: as small as it can be made. */
    CART,
    /** The exposed functions alone, flat and unpaged, for the studio to call. */
    RULES,
    /** The cart for people to read, under the source's own names. Those cost arena. */
    READABLE,
    /** The cart's own short names, laid out for people, for a cart that has no room for long ones. */
    ANNOTATED;

    boolean paged() {
        return this != RULES;
    }

    boolean shrunk() {
        return this == CART || this == ANNOTATED;
    }

    boolean pretty() {
        return this == READABLE || this == ANNOTATED;
    }
}
