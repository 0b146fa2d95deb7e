package deckline.linker.code;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;

/**
 * A global as the source wrote it.
 *
 * @param value its unexpanded value: a {@code fn} form for a function, and the list of its parts for bytes
 */
public record Declaration(String name, Kind kind, Form value, Origin origin) {
    public enum Kind {
        FUNCTION,
        INLINE,
        CONSTANT,
        VARIABLE,
        BYTES,
        DATA,
        /** Runs at load for its effect, and has a name only so that it can be tracked like the rest. */
        STATEMENT
    }

    public boolean isFunction() {
        return kind == Kind.FUNCTION || kind == Kind.INLINE;
    }
}
