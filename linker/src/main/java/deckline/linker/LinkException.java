package deckline.linker;

import deckline.engine.form.Origin;
import org.jspecify.annotations.Nullable;

/** A mistake in a game's Lisp source. */
public final class LinkException extends RuntimeException {
    private static final long serialVersionUID = 1;

    LinkException(@Nullable Origin where, String message) {
        super(where == null ? message : where + ": " + message);
    }
}
