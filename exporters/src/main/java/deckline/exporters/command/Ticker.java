package deckline.exporters.command;

import java.io.PrintWriter;
import java.util.function.DoubleConsumer;

/** Says how far a long run has got, every few seconds. A short run says nothing. */
public final class Ticker implements DoubleConsumer {
    private static final long PAUSE_NANOS = 5_000_000_000L;

    private final PrintWriter err;
    private final String what;
    private long spoke = System.nanoTime();

    public Ticker(PrintWriter err, String what) {
        this.err = err;
        this.what = what;
    }

    @Override
    public void accept(double share) {
        if (System.nanoTime() - spoke > PAUSE_NANOS) {
            spoke = System.nanoTime();
            err.println(what + ": " + (int) (100 * share) + "%");
            err.flush();
        }
    }
}
