package deckline.engine.lisp.fast;

import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.Symbol;

/** Where a variable is. */
sealed interface Place {
    /** A global, or a variable of the one closure that is being compiled. */
    record Fixed(Cell cell) implements Place {}

    /** A variable of an environment that differs from run to run, found by name on entry. */
    record Inherited(Symbol name) implements Place {}

    /** A parameter or {@code let}. It lives in a JVM local, unless a closure or the interpreter captures it. */
    final class Local implements Place {
        final Object name;
        final Scope outer;
        boolean captured;

        Local(Object name, Scope outer) {
            this.name = name;
            this.outer = outer;
        }
    }
}
