package deckline.editors.kit.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Selections in a list, held as indices, and what is done to the list with them. */
public final class Indices {
    private Indices() {}

    public static List<Integer> range(int from, int below) {
        return IntStream.range(from, below).boxed().toList();
    }

    /** With one more at the end, or without it if it was there. */
    public static List<Integer> toggled(List<Integer> indices, int index) {
        return indices.contains(index)
                ? indices.stream().filter(other -> other != index).toList()
                : endingIn(indices, index);
    }

    /** With this one last, whether or not it was there. */
    public static List<Integer> endingIn(List<Integer> indices, int index) {
        return Stream.concat(indices.stream().filter(other -> other != index), Stream.of(index))
                .toList();
    }

    /** The selected items, in the list's order. */
    public static <T> List<T> picked(List<T> items, List<Integer> indices) {
        return indices.stream().sorted().map(items::get).toList();
    }

    public static <T> List<T> without(List<T> items, List<Integer> indices) {
        return IntStream.range(0, items.size())
                .filter(index -> !indices.contains(index))
                .mapToObj(items::get)
                .toList();
    }

    /** Gathers the selected items, so that the first of them ends up at {@code to} or as near as the list allows. */
    public static <T> List<T> moved(List<T> items, List<Integer> indices, int to) {
        List<T> result = new ArrayList<>(without(items, indices));
        result.addAll(landing(items, indices, to), picked(items, indices));
        return result;
    }

    /** Where the first of them ends up after such a move. */
    public static int landing(List<?> items, List<Integer> indices, int to) {
        return Math.max(0, Math.min(to, items.size() - indices.size()));
    }
}
