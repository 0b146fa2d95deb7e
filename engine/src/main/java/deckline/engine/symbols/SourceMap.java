package deckline.engine.symbols;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;

/**
 * Maps the lists of a cart's text, or of one page, back to their source.
 *
 * @param offsets of the origin of each mapped list, ascending
 * @param entries the source of each
 */
public record SourceMap(int[] offsets, List<Entry> entries) {
    /** @param locals the source name of each local that the list can see, by its linked name */
    public record Entry(Place place, Map<String, String> locals) {}

    public static SourceMap of(SortedMap<Integer, Entry> lists) {
        return new SourceMap(lists.keySet().stream().mapToInt(i -> i).toArray(), List.copyOf(lists.values()));
    }

    Optional<Entry> find(int offset) {
        int index = Arrays.binarySearch(offsets, offset);
        return index >= 0 ? Optional.of(entries.get(index)) : Optional.empty();
    }
}
