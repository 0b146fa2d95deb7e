package deckline.engine.lisp.fast;

import deckline.engine.lisp.value.Symbol;
import org.jspecify.annotations.Nullable;

/** The locals that are visible at one point of a routine, innermost first. */
record Scope(Place.@Nullable Local innermost) {
    static final Scope EMPTY = new Scope(null);

    Place.@Nullable Local find(Symbol name) {
        Place.Local local = innermost;
        while (local != null && !name.equals(local.name)) {
            local = local.outer.innermost;
        }
        return local;
    }

    /** The local whose binding starts the environment here. */
    Place.@Nullable Local innermostCaptured() {
        Place.Local local = innermost;
        while (local != null && !local.captured) {
            local = local.outer.innermost;
        }
        return local;
    }

    void captureAll() {
        for (Place.Local local = innermost; local != null; local = local.outer.innermost) {
            local.captured = true;
        }
    }
}
