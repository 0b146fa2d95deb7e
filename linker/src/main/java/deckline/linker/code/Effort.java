package deckline.linker.code;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import deckline.engine.search.Interrupts;
import deckline.linker.problem.LinkException;
import java.util.function.Supplier;

/** Bounds the size and depth of what includes, macros and inline functions make of a source. */
public final class Effort {
    /** Some twenty times what the largest stock game takes. */
    private static final int MOST_STEPS = 4_000_000;

    private static final int MOST_DEPTH = 600;

    private int steps;
    private int depth;
    private volatile Origin last;

    public Effort(Origin start) {
        last = start;
    }

    /** The place that was being worked on. Any thread may ask. */
    public Origin last() {
        return last;
    }

    void step(Origin where) {
        if (++steps > MOST_STEPS) {
            throw new LinkException(where, "the program grows too large as its macros and inline functions expand");
        }
    }

    /** A step for each list and atom. */
    public void steps(Form form, Origin where) {
        step(where);
        if (form instanceof Form.Seq list) {
            list.items().forEach(item -> steps(item, where));
        }
    }

    public <T> T deeper(Origin where, Supplier<T> work) {
        Interrupts.checkpoint();
        step(where);
        if (depth == MOST_DEPTH) {
            throw new LinkException(
                    where, "this is nested more than " + MOST_DEPTH + " deep; does a macro expand to itself?");
        }
        last = where;
        depth++;
        try {
            return work.get();
        } finally {
            depth--;
        }
    }

    public boolean isSpent() {
        return steps > MOST_STEPS;
    }
}
