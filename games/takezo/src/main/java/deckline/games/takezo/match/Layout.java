package deckline.games.takezo.match;

import deckline.content.json.BadInputException;
import deckline.engine.symbols.StateField;
import deckline.engine.symbols.SymbolTable;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.Takezo;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How one linking of the game's Lisp numbers things and lays them out, all found by name. An enum's constant has the
 * same name in both languages, with hyphens for underscores.
 */
final class Layout {
    private final SymbolTable symbols;
    private final Map<String, StateField> fields = new HashMap<>();
    private final Map<String, Map<Integer, String>> rowKeys = new ConcurrentHashMap<>();
    private final Map<Enum<?>, Integer> numbers = new ConcurrentHashMap<>();
    private final int stride;

    Layout(SymbolTable symbols) {
        this.symbols = symbols;
        symbols.fields().forEach(field -> fields.put(field.name(), field));
        stride = constant("STRIDE");
    }

    /** @throws BadInputException here and below, if a project's own Lisp has dropped the name */
    int constant(String name) {
        Float value = symbols.constants().get(name);
        if (value == null) {
            throw missing("constant " + name);
        }
        return value.intValue();
    }

    StateField field(String name) {
        StateField field = fields.get(name);
        if (field == null) {
            throw missing("field " + name);
        }
        return field;
    }

    /** Makes sure that the studio can call these functions. */
    void requireExposed(List<String> names) {
        for (String name : names) {
            if (!symbols.globals().containsKey(name)) {
                throw missing("exposed function " + name);
            }
        }
    }

    private static BadInputException missing(String what) {
        return new BadInputException("the studio needs the " + what + ", which the Lisp in games/" + Takezo.ID
                + " no longer has; put it back as the stock files have it");
    }

    int number(Enum<?> member) {
        return numbers.computeIfAbsent(member, key -> constant(member.name().replace('_', '-')));
    }

    <E extends Enum<E>> E member(E[] members, int number) {
        for (E member : members) {
            if (number(member) == number) {
                return member;
            }
        }
        throw missing("meaning of the number " + number + " among " + List.of(members));
    }

    /** The number of a row of game.json, if there is such a row. */
    Optional<Integer> row(String table, String key) {
        return Optional.ofNullable(symbols.constants().get(prefix(table) + key.toUpperCase(Locale.ROOT)))
                .map(Float::intValue);
    }

    Optional<String> rowKey(String table, int number) {
        return Optional.ofNullable(rowKeys.computeIfAbsent(table, this::keysOf).get(number));
    }

    private Map<Integer, String> keysOf(String table) {
        String prefix = prefix(table);
        Map<Integer, String> keys = new HashMap<>();
        symbols.constants().forEach((name, value) -> {
            if (name.startsWith(prefix)) {
                keys.put(value.intValue(), name.substring(prefix.length()).toLowerCase(Locale.ROOT));
            }
        });
        return keys;
    }

    private static String prefix(String table) {
        return table.toUpperCase(Locale.ROOT) + ":";
    }

    int cell(Square square) {
        return stride * (square.row() + 1) + square.column();
    }

    Square square(int cell) {
        return new Square(cell / stride - 1, cell % stride);
    }

    /** The number of the unit at {@code index} in a side's list. Unit 0 is nobody. */
    int unit(Side side, int index) {
        return number(side) * Scenario.MOST_UNITS + index + 1;
    }

    Side sideOf(int unit) {
        return member(Side.values(), (unit - 1) / Scenario.MOST_UNITS);
    }

    /** Where the state's list of forts has a side's. */
    int fort(Side side, int index) {
        return number(side) * Scenario.MOST_FORTS + index;
    }
}
