package deckline.exporters.playtest;

import deckline.exporters.map.Spot;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a run went. Each list has three numbers for a moment: the inputs played by then, x and y.
 *
 * @param places each change of the player's place
 * @param falls each loss of a piece
 */
record Trace(List<Integer> places, List<Integer> falls) {
    static final Trace NONE = new Trace(List.of(), List.of());

    private static final int MOMENT = 3;

    /** Whether a list is whole moments, in order. */
    static boolean isSound(List<Integer> moments) {
        return moments.size() % MOMENT == 0
                && IntStream.range(1, moments.size() / MOMENT)
                        .allMatch(i -> moments.get(MOMENT * i) >= moments.get(MOMENT * (i - 1)));
    }

    @Nullable
    Spot placeAfter(int inputs) {
        int next = firstAfter(places, inputs);
        return next == 0 ? null : spot(places, next - 1);
    }

    /** Those between two moments. */
    List<Mark> falls(int from, int to) {
        return IntStream.range(firstAfter(falls, from), firstAfter(falls, to))
                .mapToObj(i -> new Mark(Mark.Kind.LOST, falls.get(MOMENT * i), spot(falls, i), ""))
                .toList();
    }

    private static Spot spot(List<Integer> moments, int index) {
        return new Spot(moments.get(MOMENT * index + 1), moments.get(MOMENT * index + 2));
    }

    private static int firstAfter(List<Integer> moments, int inputs) {
        int low = 0;
        int high = moments.size() / MOMENT;
        while (low < high) {
            int middle = (low + high) / 2;
            if (moments.get(MOMENT * middle) <= inputs) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
