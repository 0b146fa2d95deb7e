package deckline.editors.machine;

import deckline.content.machine.Machine;
import deckline.content.machine.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Places states on a grid, so that transitions are short and do not run through other states. */
final class GraphLayout {
    static final int CELL_WIDTH = 160;
    static final int CELL_HEIGHT = 64;

    /** Trying every swap takes too long past this many states, which then stay in file order. */
    private static final int MOST_TO_UNTANGLE = 24;

    private static final double THROUGH_A_STATE = 4;

    private GraphLayout() {}

    /** Each state's own place, and for those that have none, the first that is free from the lowest row on. */
    static List<State.Spot> of(Machine machine) {
        List<State.Spot> taken = new ArrayList<>(machine.states().stream()
                .flatMap(state -> Stream.ofNullable(state.at()))
                .toList());
        if (taken.isEmpty()) {
            return automatic(machine);
        }
        int columns = columns(machine.states().size());
        List<State.Spot> spots = new ArrayList<>();
        // Gaps higher up are often where arrows run.
        int cell = columns
                * Math.max(0, taken.stream().mapToInt(State.Spot::y).max().orElse(0) / CELL_HEIGHT);
        for (State state : machine.states()) {
            State.Spot spot = state.at();
            while (spot == null) {
                State.Spot free = cell(cell++, columns);
                if (taken.stream()
                        .noneMatch(other -> Math.abs(other.x() - free.x()) < CELL_WIDTH
                                && Math.abs(other.y() - free.y()) < CELL_HEIGHT)) {
                    spot = free;
                }
            }
            spots.add(spot);
        }
        return spots;
    }

    /** The start state stays first, at the top left. */
    static List<State.Spot> automatic(Machine machine) {
        int count = machine.states().size();
        int columns = columns(count);
        int cells = (count + columns - 1) / columns * columns;
        List<State.Spot> spots = new ArrayList<>(
                IntStream.range(0, cells).mapToObj(cell -> cell(cell, columns)).toList());
        List<List<Integer>> links = machine.transitions().stream()
                .flatMap(way -> way.from().stream()
                        .map(from -> Stream.of(from, way.to())
                                .map(machine::indexOf)
                                .sorted()
                                .toList()))
                .filter(link -> link.get(0) >= 0)
                .distinct()
                .toList();
        double least = count > MOST_TO_UNTANGLE ? 0 : tangle(spots, links, count);
        for (double before = Double.MAX_VALUE; least > 0 && least < before; ) {
            before = least;
            for (int one = 1; one < count; one++) {
                for (int other = one + 1; other < cells; other++) {
                    Collections.swap(spots, one, other);
                    double now = tangle(spots, links, count);
                    if (now < least - 1e-9) {
                        least = now;
                    } else {
                        Collections.swap(spots, one, other);
                    }
                }
            }
        }
        return List.copyOf(spots.subList(0, count));
    }

    static State.Spot cell(int index, int columns) {
        return new State.Spot(index % columns * CELL_WIDTH, index / columns * CELL_HEIGHT);
    }

    private static int columns(int states) {
        return Math.max(3, (int) Math.sqrt(states));
    }

    private static double tangle(List<State.Spot> spots, List<List<Integer>> links, int count) {
        double total = 0;
        for (List<Integer> link : links) {
            State.Spot from = spots.get(link.get(0));
            State.Spot to = spots.get(link.get(1));
            double length = cellsApart(from, to);
            total += length;
            for (State.Spot other : spots.subList(0, count)) {
                boolean between = !other.equals(from)
                        && !other.equals(to)
                        && cellsApart(from, other) + cellsApart(other, to) < length + 0.2;
                total += between ? THROUGH_A_STATE : 0;
            }
        }
        return total;
    }

    private static double cellsApart(State.Spot one, State.Spot other) {
        double across = (double) (one.x() - other.x()) / CELL_WIDTH;
        double down = (double) (one.y() - other.y()) / CELL_HEIGHT;
        return Math.sqrt(across * across + down * down);
    }
}
