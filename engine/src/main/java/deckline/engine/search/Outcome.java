package deckline.engine.search;

import java.util.List;

/** How a search ended. */
public sealed interface Outcome {
    /** The moves that were played, each of which made a state. */
    long states();

    record Found(List<Integer> moves, long states) implements Outcome {}

    /** Every reachable position was tried, and none wins. */
    record Exhausted(long states) implements Outcome {}

    /** @param furthest a state as far along as any that was reached */
    record GaveUp(byte[] furthest, long states) implements Outcome {}
}
