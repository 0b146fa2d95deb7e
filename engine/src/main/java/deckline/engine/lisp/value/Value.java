package deckline.engine.lisp.value;

/**
 * A Lisp value with an identity of its own. The other three kinds are {@link Nil}, a string, which is a {@code String}
 * with one char for each byte, and a blob, which is a {@code byte[]}.
 */
public abstract class Value {
    /** The last census that counted this value. */
    public short mark;

    /** The type as the deck's errors name it. */
    public abstract String typeName();
}
