package deckline.engine.lisp.eval;

/**
 * Counts allocations, and gives each its share of the collection that it brings nearer. Which handler a collection falls
 * in depends on what the firmware allocates in between, so the share is the best estimate that there is.
 */
final class Churn {
    private final long arena;
    private long allocated;
    private long visited;

    /** The objects that the meters had free after the last collection. */
    private int period;

    /** The objects that the deck had free then. */
    private long room;

    Churn(Limits limits) {
        arena = (long) limits.objects() + limits.heldObjects();
        period = limits.objects();
        room = Math.max(1, period);
    }

    /** A collection has turned {@code before} free objects into {@code after}, of which the deck has {@code more} more. */
    void collected(int before, int after, int more) {
        allocated = allocated(before);
        visited = visited(before);
        period = after;
        room = Math.max(1, after + more);
    }

    long allocated(int free) {
        return allocated + period - free;
    }

    /** A collection marks the live objects, and then sweeps the whole arena. */
    long visited(int free) {
        long live = arena - room;
        return visited + (period - free) * (live + arena) / room;
    }
}
