package deckline.editors.kit.field;

import deckline.content.asset.Asset;
import deckline.content.json.Records;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a field shows and changes.
 *
 * @param pointers the places in the asset whose problems the field shows, and that jump to it
 * @param values one for each selected thing, null where it is unset. When they differ the field says "Mixed"
 * @param change sets them all. It refuses a value by throwing IllegalArgumentException or BadInputException
 */
public record Binding(List<String> pointers, Supplier<List<?>> values, Change change) {
    /** Makes an edit, to which it passes the gesture, so that a spell of typing is one undo step. */
    @FunctionalInterface
    public interface Change {
        void to(@Nullable Object value, Object gesture);
    }

    /** For a value that is worked out from the asset, rather than stored in it as it is shown. */
    public static <T extends Asset, V> Binding of(
            Edited<T> context,
            String label,
            String pointer,
            Class<V> type,
            Function<T, V> read,
            BiFunction<T, V, T> write) {
        return new Binding(
                List.of(pointer),
                () -> Collections.singletonList(read.apply(context.get())),
                (value, gesture) -> context.edit(label, gesture, asset -> write.apply(asset, type.cast(value))));
    }

    /** The values at these pointers, as they are stored. */
    static <T extends Asset> Binding at(Edited<T> context, String label, List<String> pointers) {
        return new Binding(
                pointers,
                () -> pointers.stream()
                        .map(pointer -> Records.get(context.get(), pointer))
                        .toList(),
                (value, gesture) -> context.edit(label, gesture, asset -> {
                    T changed = asset;
                    for (String pointer : pointers) {
                        changed = Records.with(changed, pointer, value);
                    }
                    return changed;
                }));
    }
}
