package deckline.content.cart;

import deckline.content.asset.Problems;
import deckline.content.asset.Validation;
import deckline.content.game.TuningField;
import deckline.content.game.TuningTable;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Keeps and checks a cart's changes to its game's numbers and tables. */
public final class CartTuning {
    private CartTuning() {}

    /** Sorted and in lower case, so that equal carts are equal files. */
    public static <V> Map<String, V> canonical(Map<String, V> changes, UnaryOperator<V> canonicalValue) {
        Map<String, V> sorted = new TreeMap<>();
        changes.forEach((key, value) -> {
            if (sorted.put(key.toLowerCase(Locale.ROOT), canonicalValue.apply(value)) != null) {
                throw new IllegalArgumentException("duplicate key " + Spelling.quote(key) + "; keep one of the two");
            }
        });
        return Collections.unmodifiableMap(sorted);
    }

    static <V> Map<String, V> with(Map<String, V> changes, String key, V value, V standard) {
        Map<String, V> copy = new TreeMap<>(changes);
        copy.put(key, value);
        copy.remove(key, standard);
        return copy;
    }

    /** Checks the {@code tuning} of a cart or a mission, which may change these fields. */
    public static void validate(Map<String, Integer> tuning, List<TuningField> fields, Problems problems) {
        List<String> keys = fields.stream().map(TuningField::key).toList();
        tuning.keySet().forEach(key -> known("tuning number", key, keys, Pointers.of("tuning", key), problems));
        for (TuningField field : fields) {
            int value = tuning.getOrDefault(field.key().toLowerCase(Locale.ROOT), field.standard());
            if (value < field.min() || value > field.max()) {
                problems.error(
                        Pointers.of("tuning", field.key()),
                        Validation.outOfRange(field.key(), value, field.min(), field.max()));
            }
        }
    }

    static void validate(Cart cart, Game game, Problems problems) {
        validate(cart.tuning(), game.tuning(), problems);
        List<String> tables = game.tables().stream().map(TuningTable::key).toList();
        cart.tables().keySet().forEach(key -> known("table", key, tables, Pointers.of("tables", key), problems));
        for (TuningTable table : game.tables()) {
            cart.tables().getOrDefault(table.key(), Map.of()).forEach((row, cells) -> {
                String at = Pointers.of("tables", table.key(), row);
                known("row", row, table.rows(), at, problems);
                cells.forEach((column, choice) -> {
                    known("column", column, table.columns(), at + Pointers.of(column), problems);
                    known("keyword", choice, table.choices(), at + Pointers.of(column), problems);
                });
            });
        }
    }

    /** Reports a word that is not one of the game's, with the likeliest that is. */
    public static void known(String what, String word, List<String> known, String pointer, Problems problems) {
        if (Spelling.match(word, known).isEmpty()) {
            problems.error(pointer, "unknown " + what + " " + Spelling.quote(word) + Spelling.advice(word, known));
        }
    }
}
