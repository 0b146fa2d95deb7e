package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Binding;
import deckline.engine.lisp.eval.Closure;
import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.Symbol;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One function of a unit, or the loop that is its root. */
final class Routine {
    /** Null for a loop. */
    final @Nullable Closure closure;

    final Binding env;

    /** Whether the code serves other environments of the same shape as {@code env}. */
    final boolean shared;

    final List<Place.Local> parameters = new ArrayList<>();
    final Set<Symbol> inherited = new LinkedHashSet<>();
    boolean takesRest;
    boolean recursive;
    Expr body = Expr.NIL;

    /** The variable that callers name it by, unless that is a standard one, which cannot change. */
    @Nullable
    Cell name;

    Routine(@Nullable Closure closure, Binding env, boolean shared) {
        this.closure = closure;
        this.env = env;
        this.shared = shared;
    }
}
