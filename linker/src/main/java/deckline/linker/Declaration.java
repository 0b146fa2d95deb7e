package deckline.linker;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import org.jspecify.annotations.Nullable;

/**
 * A global as the source wrote it.
 *
 * @param value its unexpanded value: a {@code fn} form for a function, and the list of its parts for bytes
 * @param page the page that it was written on
 */
record Declaration(
        String name, Kind kind, Form value, @Nullable String page, Origin origin) {
    enum Kind {
        FUNCTION,
        INLINE,
        CONSTANT,
        VARIABLE,
        BYTES,
        DATA,
        /** Runs at load for its effect, and has a name only so that it can be tracked like the rest. */
        STATEMENT
    }

    boolean isFunction() {
        return kind == Kind.FUNCTION || kind == Kind.INLINE;
    }
}
