package deckline.engine.search;

import java.util.concurrent.CancellationException;

/** Long work is cancelled by interrupting its thread. */
public final class Interrupts {
    private Interrupts() {}

    /** @throws CancellationException if this thread has been interrupted, which it stays */
    public static void checkpoint() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the work was cancelled");
        }
    }
}
