package deckline.engine.lisp.library;

import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** What a context's host primitives remember: the count of gensyms, and the clock. */
public final class Host {
    private final long opened = System.nanoTime();
    private @Nullable DoubleSupplier clock;

    private long gensyms;

    public void setClock(DoubleSupplier seconds) {
        clock = seconds;
    }

    double seconds() {
        return clock == null ? (System.nanoTime() - opened) / 1e9 : clock.getAsDouble();
    }

    String nextGensym() {
        return "%g" + gensyms++;
    }
}
