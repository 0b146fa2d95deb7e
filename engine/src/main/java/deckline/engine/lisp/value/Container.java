package deckline.engine.lisp.value;

import org.jspecify.annotations.Nullable;

/** A value that is one arena object, and keeps its elements outside the arena. */
public abstract class Container extends Value {
    /** Every value held. The array may have null gaps. */
    public abstract @Nullable Object[] contents();

    /** Bytes that the elements take on the deck. */
    public abstract long storage();

    @Override
    public final String typeName() {
        return "ptr";
    }
}
