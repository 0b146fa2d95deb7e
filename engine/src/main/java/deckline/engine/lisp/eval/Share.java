package deckline.engine.lisp.eval;

/** How often a function was called, and the work of its own body, without that of the functions that it called. */
public record Share(long calls, Work work) {
    public static final Share NONE = new Share(0, Work.NONE);

    public Share plus(Share other) {
        return new Share(calls + other.calls, work.plus(other.work));
    }
}
