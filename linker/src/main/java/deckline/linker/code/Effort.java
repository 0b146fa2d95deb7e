package deckline.linker.code;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import deckline.engine.search.Interrupts;
import deckline.linker.problem.LinkException;
import java.util.function.Supplier;

/** Bounds the size and depth of what includes, macros and inline functions make of a source. */
public final class Effort {
    /** Far more than any program that the deck could run. */
    private static final int MOST_STEPS = 4_000_000;

    private static final int MOST_DEPTH = 600;

    private long steps;
    private int depth;
    private volatile Origin last;

    public Effort(Origin start) {
        last = start;
    }

    /** The place that was being worked on. Any thread may ask. */
    public Origin last() {
        return last;
    }

    private void spend(long more, Origin where) {
        steps += more;
        if (steps > MOST_STEPS) {
            throw new LinkException(where, "the program grows too large as its macros and inline functions expand");
        }
    }

    /** A step for each list and atom, and for each few characters. */
    public void steps(Form form, Origin where) {
        spend(1L + (form instanceof Form.Str string ? Sizes.of(string) : 0), where);
        if (form instanceof Form.Seq list) {
            list.items().forEach(item -> steps(item, where));
        }
    }

    public <T> T deeper(Origin where, Supplier<T> work) {
        Interrupts.checkpoint();
        spend(1, where);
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
