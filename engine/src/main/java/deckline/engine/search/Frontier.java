package deckline.engine.search;

import java.util.Arrays;

/** The states that wait at one level of a beam search, best first, each with its step and what it cost to reach. */
final class Frontier {
    private final StateStore store;
    private int[] steps = new int[256];
    private float[] costs = new float[256];
    /** A binary heap of a score's bits, which sort as a score that is not negative does, over a state's number. */
    private long[] heap = new long[256];

    private int waiting;

    Frontier(Puzzle puzzle) {
        store = new StateStore(puzzle);
    }

    boolean isEmpty() {
        return waiting == 0;
    }

    void clear() {
        store.clear();
        waiting = 0;
    }

    /** Returns the state's number, or {@link StateStore#KNOWN} if it adds nothing. */
    int offer(byte[] state, float cost, float estimate) {
        int number = store.offer(state);
        if (number == StateStore.KNOWN) {
            return number;
        }
        if (number == steps.length) {
            steps = Arrays.copyOf(steps, 2 * number);
            costs = Arrays.copyOf(costs, 2 * number);
            heap = Arrays.copyOf(heap, 2 * number);
        }
        costs[number] = cost;
        long entry = (long) Float.floatToRawIntBits(cost + estimate) << 32 | number;
        int at = waiting++;
        for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = entry;
        return number;
    }

    /** Removes the best waiting state, and returns its number. */
    int take() {
        int best = (int) heap[0];
        long last = heap[--waiting];
        int at = 0;
        for (int child = 1; child < waiting; child = 2 * at + 1) {
            if (child + 1 < waiting && heap[child + 1] < heap[child]) {
                child++;
            }
            if (heap[child] >= last) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = last;
        return best;
    }

    void load(int number, byte[] state) {
        store.load(number, state);
    }

    float cost(int number) {
        return costs[number];
    }

    int step(int number) {
        return steps[number];
    }

    void setStep(int number, int step) {
        steps[number] = step;
    }
}
