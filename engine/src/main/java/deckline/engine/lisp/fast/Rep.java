package deckline.engine.lisp.fast;

/** How a value sits on the JVM's stack. */
enum Rep {
    /** Not at all: only the effects are wanted. */
    VOID(""),
    /** A whole number that a float holds exactly, and that is not -0. */
    INT("I"),
    FLOAT("F"),
    /** 0 for nil. As a result it means nil or t; when it is asked for, any other value gives 1. */
    BOOL("Z"),
    OBJECT("Ljava/lang/Object;"),
    /** Any value, as an object and a float. If the object is {@link Cell#UNBOXED}, the float is the value. */
    DUAL("Ljava/lang/Object;F"),
    /** Only asked for: an object, which may be any number in place of the actual one. */
    SHAPE("Ljava/lang/Object;"),
    /** Only asked for: an integer argument, or a code for why it is not one. See {@link Whole}. */
    WHOLE("I");

    final String descriptor;

    Rep(String descriptor) {
        this.descriptor = descriptor;
    }

    boolean isNumber() {
        return this == INT || this == FLOAT;
    }
}
