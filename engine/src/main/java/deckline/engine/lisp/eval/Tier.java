package deckline.engine.lisp.eval;

import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.Pair;
import org.jspecify.annotations.Nullable;

/** A compiler that takes over the code which the interpreter finds hot. */
public interface Tier {
    /** A compiled {@code while}, entered between two of its turns. */
    interface Loop {
        /** Runs the loop to its end, unless it has been discarded. */
        boolean finish(Binding env);
    }

    /** How many calls or turns of a loop make code hot. */
    int threshold();

    /** The interpreter starts on a function's body. */
    void entered(Closure function);

    void left();

    /** Sets the function's entry, if it can be compiled. */
    void compile(Closure function);

    @Nullable
    Loop compile(Pair loop, Binding env);

    /** A watched variable is about to change. */
    void redefined(Cell cell);

    /** Code has been changed in place. */
    void discardAll();

    /**
     * How to call a value with evaluated arguments, or null if it must see them as forms. A kernel form can take values
     * only if evaluating them all, early, has no effect.
     */
    @Nullable
    Entry entryOf(Object callee, boolean harmlessArguments);
}
