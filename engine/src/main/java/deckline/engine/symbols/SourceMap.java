package deckline.engine.symbols;

import deckline.engine.form.Origin;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Maps the lists of one linked text, a cart's resident code or one page, back to their source.
 *
 * @param offsets where in {@code text} each mapped list opens, ascending
 * @param places the source of each
 */
public record SourceMap(String text, int[] offsets, List<Place> places) {
    /** A cart's data follows its code, so the text that was read may be longer than the text that was mapped. */
    Optional<Place> locate(Origin origin) {
        int index = Arrays.binarySearch(offsets, origin.offset());
        return index >= 0 && origin.text().startsWith(text) ? Optional.of(places.get(index)) : Optional.empty();
    }
}
