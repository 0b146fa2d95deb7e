package deckline.engine.lisp.library;

import deckline.engine.random.SplitMix;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** What a context's host primitives remember: the random generator, the count of gensyms, and the clock. */
public final class Host {
    private final long opened = System.nanoTime();
    private @Nullable DoubleSupplier clock;

    /** The deck's state before any seed is the generator's increment. */
    private SplitMix random = new SplitMix(SplitMix.GAMMA);

    private long gensyms;

    public void setSeed(int seed) {
        random = new SplitMix(seed);
    }

    public void setClock(DoubleSupplier seconds) {
        clock = seconds;
    }

    double seconds() {
        return clock == null ? (System.nanoTime() - opened) / 1e9 : clock.getAsDouble();
    }

    SplitMix random() {
        return random;
    }

    String nextGensym() {
        return "%g" + gensyms++;
    }
}
