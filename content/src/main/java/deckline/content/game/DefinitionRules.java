package deckline.content.game;

import deckline.content.asset.Problems;
import deckline.content.asset.Validation;
import deckline.content.json.JsonMistake;
import deckline.content.json.Pointers;
import deckline.content.json.Spelling;
import deckline.content.picture.Picture;
import deckline.engine.display.CodePage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** What a game.json must keep to, beyond its shape. */
final class DefinitionRules {
    private static final Pattern KEY = Pattern.compile("[a-z][a-z0-9]*(-[a-z0-9]+)*");
    private static final int HIGHEST = 0xFFFF;

    /** A row, a choice, an event and a value each have a byte to be known by. */
    private static final int MOST_NAMES = 200;

    private static final int MOST_FIELDS = 16;

    private final Definition definition;
    private final List<JsonMistake> mistakes = new ArrayList<>();

    /** The names that a cart's tuning gives its numbers, and those that the Lisp gives to tuned. */
    private final Set<String> cartKeys = new HashSet<>();

    private final Set<String> lispKeys = new HashSet<>();

    DefinitionRules(Definition definition) {
        this.definition = definition;
    }

    List<JsonMistake> mistakes() {
        require(!definition.name().isBlank(), "/name", "the game has no name");
        range("/rulesVersion", "rulesVersion", definition.rulesVersion(), 1, 9999);
        definition.tuning().forEach((key, figure) -> {
            String at = Pointers.of("tuning", key);
            key(at, key);
            cartKeys.add(key);
            lispKeys.add(key);
            limits(at, figure.min(), figure.max());
            range(at + "/standard", key, figure.standard(), figure.min(), figure.max());
        });
        names("/pictures", definition.pictures().keySet());
        definition.pictures().forEach((key, slot) -> {
            unique(Pointers.of("pictures", key), cartKeys, key);
            picture(
                    Pointers.of("pictures", key, "standard"),
                    key,
                    slot,
                    Objects.requireNonNullElse(slot.standard(), ""));
        });
        names("/tables", definition.tables().keySet());
        definition.tables().forEach(this::table);
        names("/events", definition.events().keySet());
        names("/values", definition.values().keySet());
        signals();
        names("/actions", definition.actions().keySet());
        definition
                .actions()
                .forEach((key, action) -> require(
                        action.fields().size() <= MOST_FIELDS,
                        Pointers.of("actions", key, "fields"),
                        "an action has at most " + MOST_FIELDS + " fields"));
        definition
                .actions()
                .forEach((key, action) -> fields(
                        Pointers.of("actions", key, "fields"),
                        action.fields(),
                        EnumSet.of(Definition.Type.NUMBER, Definition.Type.CHOICE, Definition.Type.CELL),
                        "an action's field is a number, a choice or a cell"));
        definition
                .renamed()
                .forEach((old, keys) ->
                        keys.forEach(key -> known(Pointers.of("renamed", old), "tuning number", key, cartKeys)));
        if (definition.missions() != null) {
            missions(definition.missions());
        }
        return List.copyOf(mistakes);
    }

    private void signals() {
        definition.values().forEach((key, value) -> {
            names(Pointers.of("values", key, "choices"), value.choices());
            if (value.rowsOf() != null) {
                rowsOf(Pointers.of("values", key, "rowsOf"), value.rowsOf());
            }
        });
        Set<String> values = definition.values().keySet();
        definition.events().forEach((key, event) -> {
            text(Pointers.of("events", key, "says"), event.says());
            if (event.remembers() != null) {
                event.remembers()
                        .values()
                        .forEach(value -> known(Pointers.of("events", key, "remembers"), "value", value, values));
            }
        });
    }

    private void table(String key, Definition.Table table) {
        String at = Pointers.of("tables", key);
        range(at + "/first", "first", table.first(), 0, 1);
        names(at + "/columns", table.columns().keySet());
        names(at + "/rows", table.rows().keySet());
        Set<String> rows = table.rowsOf() == null ? table.rows().keySet() : rowsOf(at + "/rowsOf", table.rowsOf());
        Set<String> across = table.columnsOf() == null ? Set.of() : rowsOf(at + "/columnsOf", table.columnsOf());
        if (table.columnsOf() != null) {
            unique(at, lispKeys, key);
            choices(at + "/choices", table.choices());
            require(table.columns().isEmpty(), at + "/columns", "a table with columnsOf has no columns of its own");
        }
        Set<String> columns = new LinkedHashSet<>(List.of(Row.NAME, Row.HELP));
        columns.addAll(table.columns().keySet());
        columns.addAll(across);
        table.rows().forEach((row, cells) -> {
            String place = at + Pointers.of("rows", row);
            known(place, "row", row, rows);
            cells.forEach((column, cell) -> {
                known(place + Pointers.of(column), "column", column, columns);
                if (across.contains(column)) {
                    known(place + Pointers.of(column), "keyword", cell.toString(), table.choices());
                } else if (column.equals(Row.NAME)) {
                    text(place + Pointers.of(column), cell);
                }
            });
        });
        table.columns().forEach((name, column) -> column(key, table, rows, name, column));
    }

    private void column(String key, Definition.Table table, Set<String> rows, String name, Definition.Column column) {
        String at = Pointers.of("tables", key, "columns", name);
        require(
                !name.equals(Row.NAME) && !name.equals(Row.HELP),
                at,
                "every table has the column " + name + " already");
        require(column.type() != Definition.Type.CELL, at + "/type", "only an action's field can be a cell");
        unique(at, lispKeys, key + "-" + name);
        Collection<String> choices = declared(at, column);
        for (String row : rows) {
            String place = Pointers.of("tables", key, "rows", row, name);
            Object cell = table.rows().getOrDefault(row, Map.of()).getOrDefault(name, column.standard());
            if (cell == null) {
                require(false, place, "the row " + Spelling.quote(row) + " has no " + name);
            } else {
                cell(place, row + "-" + name, column, choices, cell);
            }
            if (column.type() == Definition.Type.NUMBER || column.type() == Definition.Type.PICTURE) {
                unique(place, cartKeys, row + "-" + name);
            }
        }
    }

    /** Checks a column or a level's field, and gives its choices. */
    private Collection<String> declared(String at, Definition.Column column) {
        limits(at, column.min(), column.max());
        Collection<String> choices =
                column.rowsOf() == null ? column.choices() : rowsOf(at + "/rowsOf", column.rowsOf());
        if (column.type() == Definition.Type.CHOICE) {
            choices(at + "/choices", choices);
        }
        return choices;
    }

    /** Checks the values that a level, or a trigger's action, gives to the fields that its game declares. */
    static void checkFields(
            Figures game,
            Map<String, Definition.Column> declared,
            Map<String, Object> given,
            String pointer,
            Problems problems) {
        for (String key : given.keySet()) {
            String at = pointer + Pointers.of(key);
            Definition.Column field = declared.get(key);
            if (field == null) {
                problems.error(at, "unknown field " + Spelling.quote(key) + Spelling.advice(key, declared.keySet()));
            } else {
                ofField(game, at, key, field, game.value(given, key, field))
                        .forEach(mistake -> problems.error(at, String.valueOf(mistake.getMessage())));
            }
        }
    }

    private static List<JsonMistake> ofField(
            Figures game, String at, String name, Definition.Column field, Object value) {
        DefinitionRules rules = new DefinitionRules(game.definition());
        rules.cell(at, name, field, game.choices(field), value);
        if (field.type() == Definition.Type.TEXT) {
            rules.require(!(value instanceof List), at, name + " must be one text in double quotes");
            int length = value.toString().length();
            rules.require(
                    length <= field.max(),
                    at,
                    name + " has " + length + " characters; the game has room for " + field.max());
        }
        return rules.mistakes;
    }

    private void cell(String at, String name, Definition.Column column, Collection<String> choices, Object cell) {
        if (column.type() == Definition.Type.TEXT) {
            text(at, cell);
        } else if (column.type() == Definition.Type.PICTURE) {
            picture(at, name, column, cell);
        } else if (column.type() == Definition.Type.CHOICE) {
            known(at, "keyword", cell.toString(), choices);
        } else if (column.type() == Definition.Type.CELL) {
            require(
                    Figures.CELL.matcher(cell.toString()).matches(),
                    at,
                    name + " must be a row's letter and then a column's number, such as C3");
        } else if (cell instanceof Integer number) {
            range(at, name, number, column.min(), column.max());
        } else {
            require(false, at, name + " must be a whole number, without quotes");
        }
    }

    private void picture(String at, String name, Definition.Column slot, Object cell) {
        text(at, cell);
        Picture picture = Picture.ofLines(name, Row.linesOf(cell));
        require(
                picture.width() <= slot.width() && picture.height() <= slot.height(),
                at,
                name + " is too large; it has room for " + slot.height() + " lines of " + slot.width() + " characters");
    }

    private void fields(
            String pointer, Map<String, Definition.Column> fields, Set<Definition.Type> types, String otherwise) {
        names(pointer, fields.keySet());
        fields.forEach((name, field) -> {
            String at = pointer + Pointers.of(name);
            require(types.contains(field.type()), at + "/type", otherwise);
            Collection<String> choices = declared(at, field);
            if (field.standard() != null) {
                cell(at + "/standard", name, field, choices, field.standard());
            }
        });
    }

    private void missions(Definition.Missions missions) {
        require(!missions.fields().containsKey(Row.NAME), "/missions/fields/name", "every level has a name already");
        fields(
                "/missions/fields",
                missions.fields(),
                EnumSet.of(Definition.Type.NUMBER, Definition.Type.TEXT, Definition.Type.CHOICE),
                "a level's field is a number, a text or a choice");
        Definition.Grid grid = missions.grid();
        if (grid != null) {
            range("/missions/grid/width", "width", grid.width(), 1, Level.LARGEST);
            range("/missions/grid/height", "height", grid.height(), 1, Level.LARGEST);
            choices("/missions/grid/tiles", grid.tiles().keySet());
            require(
                    grid.player().size() <= 2,
                    "/missions/grid/player",
                    "name one field for the cell, or one for x and one for y");
            Set<String> glyphs = new HashSet<>();
            grid.tiles().forEach((name, tile) -> {
                String at = Pointers.of("missions", "grid", "tiles", name, "glyph");
                require(tile.glyph().length() == 1, at, "a glyph is one character");
                unique(at, glyphs, tile.glyph());
            });
        }
    }

    private Set<String> rowsOf(String at, String key) {
        Definition.Table other = definition.tables().get(key);
        known(at, "table", key, definition.tables().keySet());
        require(other == null || other.rowsOf() == null, at, "the table " + key + " has no rows of its own");
        return other == null ? Set.of() : other.rows().keySet();
    }

    private void text(String at, Object cell) {
        for (Object line : cell instanceof List<?> lines ? lines : List.of(cell)) {
            require(line instanceof String, at, "this must be text in double quotes, or a list of such lines");
            List<String> unshowable = CodePage.unshowable(line.toString());
            require(
                    unshowable.isEmpty(),
                    at,
                    "the deck cannot show " + String.join(", ", unshowable) + "; use other characters");
        }
    }

    private void choices(String at, Collection<String> choices) {
        require(!choices.isEmpty(), at, "there is nothing to choose from; list the choices");
        names(at, choices);
    }

    private void names(String at, Collection<String> keys) {
        require(keys.size() <= MOST_NAMES, at, "there are " + keys.size() + " of these; the limit is " + MOST_NAMES);
        keys.forEach(key -> key(at + Pointers.of(key), key));
    }

    private void key(String at, String key) {
        require(
                KEY.matcher(key).matches(),
                at,
                Spelling.quote(key) + " cannot be a key; use lower-case words joined by hyphens");
    }

    private void unique(String at, Set<String> taken, String key) {
        require(taken.add(key), at, "two things would both be called " + Spelling.quote(key) + "; rename one");
    }

    private void limits(String at, int min, int max) {
        range(at + "/max", "max", max, 0, HIGHEST);
        range(at + "/min", "min", min, 0, Math.max(0, max));
    }

    private void range(String at, String subject, int value, int min, int max) {
        require(value >= min && value <= max, at, Validation.outOfRange(subject, value, min, max));
    }

    private void known(String at, String what, String word, Collection<String> known) {
        if (!known.contains(word)) {
            require(false, at, "unknown " + what + " " + Spelling.quote(word) + Spelling.advice(word, known));
        }
    }

    private void require(boolean holds, String at, String otherwise) {
        if (!holds) {
            mistakes.add(new JsonMistake(at, otherwise));
        }
    }
}
