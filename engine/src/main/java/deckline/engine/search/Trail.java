package deckline.engine.search;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** The tree of moves that a search has followed. Steps are numbered as they are added, and step 0 is the start. */
final class Trail {
    private int[] parents = new int[1024];
    private byte[] moves = new byte[1024];
    private int size = 1;

    int add(int parent, int move) {
        if (size == parents.length) {
            parents = Arrays.copyOf(parents, 2 * size);
            moves = Arrays.copyOf(moves, 2 * size);
        }
        parents[size] = parent;
        moves[size] = (byte) move;
        return size++;
    }

    List<Integer> movesTo(int step) {
        Deque<Integer> path = new ArrayDeque<>();
        for (int at = step; at != 0; at = parents[at]) {
            path.addFirst(Byte.toUnsignedInt(moves[at]));
        }
        return List.copyOf(path);
    }
}
