package deckline.engine.lisp.library;

import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** What a context's host primitives remember: the random generator, the count of gensyms, and the clock. */
public final class Host {
    /** SplitMix64's increment, which is also the deck's state before any seed. */
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    private final long opened = System.nanoTime();
    private @Nullable DoubleSupplier clock;
    private long random = GAMMA;
    private long gensyms;

    public void setSeed(int seed) {
        random = seed;
    }

    public void setClock(DoubleSupplier seconds) {
        clock = seconds;
    }

    double seconds() {
        return clock == null ? (System.nanoTime() - opened) / 1e9 : clock.getAsDouble();
    }

    long nextRandom() {
        random += GAMMA;
        long mixed = (random ^ random >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 31;
    }

    String nextGensym() {
        return "%g" + gensyms++;
    }
}
