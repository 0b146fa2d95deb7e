package deckline.content.cart;

import deckline.content.asset.Project;
import deckline.content.game.TuningField;
import deckline.content.game.TuningTable;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * The rules that a mission is played under: a game, with the numbers and cells that a cart, and perhaps the mission,
 * change. Equal tunings play alike.
 */
public record Tuning(Game game, Map<String, Integer> numbers, Map<String, Map<String, Map<String, String>>> tables) {
    public static Tuning standard(Game game) {
        return new Tuning(game, Map.of(), Map.of());
    }

    /** @throws BadInputException if the cart names no game that the project has */
    public static Tuning of(Project project, Cart cart) {
        return of(cart.rules(project), cart);
    }

    public static Tuning of(Game game, Cart cart) {
        return new Tuning(game, cart.tuning(), cart.tables());
    }

    /** With a mission's own numbers laid over these. */
    public Tuning with(Map<String, Integer> changes) {
        Map<String, Integer> all = new TreeMap<>(numbers);
        all.putAll(changes);
        return new Tuning(game, Collections.unmodifiableMap(all), tables);
    }

    /** A number as it is played. One that is in error is forced into range, so that the preview still runs. */
    public int number(String key) {
        TuningField field = game.figures().number(key);
        return Math.max(field.min(), Math.min(field.max(), numbers.getOrDefault(key, field.standard())));
    }

    /** A cross table's cell as it is played. One that is in error has its standard choice. */
    public String cell(TuningTable table, String row, String column) {
        String choice = tables.getOrDefault(table.key(), Map.of())
                .getOrDefault(row, Map.of())
                .get(column);
        return choice != null && table.choices().contains(choice) ? choice : table.standard(row, column);
    }
}
