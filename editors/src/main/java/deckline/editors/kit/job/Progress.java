package deckline.editors.kit.job;

/** What a piece of background work can tell the window, and be told by it. Any thread may call these. */
public interface Progress {
    /** How much is done, from 0 to 1. */
    void report(double share);

    /** True once the answer is no longer wanted. The worker's thread is interrupted too. */
    boolean cancelled();

    /** For work that cannot poll, such as running Lisp: the stopper is called on cancellation, from another thread. */
    void onCancel(Runnable stopper);

    /** Runs an interim update on the FX thread, unless the work has been cancelled by then. */
    void publish(Runnable update);
}
