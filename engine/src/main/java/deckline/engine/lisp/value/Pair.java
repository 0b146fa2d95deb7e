package deckline.engine.lisp.value;

import deckline.engine.form.Origin;
import org.jspecify.annotations.Nullable;

/** A cons cell. */
public class Pair extends Value {
    public Object car;
    public Object cdr;

    /** Whether this pair has been decoded as code, so that changing it must discard what was made from it. */
    public boolean code;

    /** Whether this pair is code that is expected to change, and so is looked at each time that it runs. */
    public boolean socket;

    public Pair(Object car, Object cdr) {
        this.car = car;
        this.cdr = cdr;
    }

    /** The first pair of a list that was read from text. */
    public static Pair at(@Nullable Origin origin, Object car, Object cdr) {
        return origin == null ? new Pair(car, cdr) : new Located(origin, car, cdr);
    }

    public @Nullable Origin origin() {
        return null;
    }

    @Override
    public final String typeName() {
        return "pair";
    }

    @Override
    public final String toString() {
        return Printer.write(this);
    }

    private static final class Located extends Pair {
        private final Origin origin;

        Located(Origin origin, Object car, Object cdr) {
            super(car, cdr);
            this.origin = origin;
        }

        @Override
        public Origin origin() {
            return origin;
        }
    }
}
