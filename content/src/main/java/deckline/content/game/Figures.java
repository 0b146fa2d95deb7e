package deckline.content.game;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import deckline.content.event.Signals;
import deckline.content.json.BadInputException;
import deckline.content.json.Spelling;
import deckline.content.picture.Picture;
import deckline.content.picture.PictureSlot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A definition's numbers and tables, as the editors and the cart's data use them. The definition has no errors. */
public final class Figures {
    /** How a field of the type {@code cell} is written. */
    static final Pattern CELL = Pattern.compile("[A-Z][1-9][0-9]?");

    private final Definition definition;
    private final Signals signals;
    private final Map<String, List<Row>> rows = new HashMap<>();
    private final Map<String, TuningField> fields = new LinkedHashMap<>();
    private final List<TuningField> byGroup;
    private final List<PictureSlot> pictures = new ArrayList<>();
    private final List<TuningTable> crossTables = new ArrayList<>();

    Figures(Definition definition) {
        this.definition = definition;
        definition
                .tuning()
                .forEach((key, figure) -> fields.put(
                        key,
                        new TuningField(
                                key,
                                figure.group(),
                                labelOr(figure.label(), key),
                                figure.standard(),
                                figure.min(),
                                figure.max(),
                                figure.help())));
        definition
                .pictures()
                .forEach((key, slot) -> addPicture(
                        key, Spelling.label(key), slot, Row.linesOf(requireNonNullElse(slot.standard(), ""))));
        definition.tables().forEach((key, table) -> rows.put(key, rows(table)));
        definition.tables().forEach((key, table) -> {
            if (table.columnsOf() != null) {
                crossTables.add(cross(key, table, table.columnsOf()));
            }
            table.columns().forEach((name, column) -> {
                if (column.type() == Definition.Type.NUMBER) {
                    rows(key).forEach(row -> addCell(labelOr(table.label(), key), row, name, column));
                } else if (column.type() == Definition.Type.PICTURE) {
                    rows(key)
                            .forEach(row -> addPicture(
                                    row.key() + "-" + name,
                                    row.name() + " " + name.replace('-', ' '),
                                    column,
                                    row.lines(name)));
                }
            });
        });
        List<String> groups =
                fields.values().stream().map(TuningField::group).distinct().toList();
        byGroup = fields.values().stream()
                .sorted(Comparator.comparing(field -> groups.indexOf(field.group())))
                .toList();
        signals = new Signals(
                definition.name(),
                definition.events().entrySet().stream()
                        .map(entry -> signal(entry.getKey(), entry.getValue()))
                        .toList(),
                definition.values().entrySet().stream()
                        .map(entry -> signal(entry.getKey(), entry.getValue()))
                        .toList());
    }

    private static Signals.Event signal(String name, Definition.Event event) {
        return new Signals.Event(name, event.help(), event.aside(), event.rules(), event.remembers());
    }

    private Signals.Value signal(String name, Definition.Value value) {
        String table = value.rowsOf();
        return new Signals.Value(
                name,
                value.help(),
                table == null ? value.choices() : keys(table),
                table == null
                        ? 0
                        : rows(table).stream().mapToInt(Row::number).min().orElse(0),
                value.text(),
                value.rules());
    }

    private List<Row> rows(Definition.Table table) {
        Definition.Table keyed = definition.tables().getOrDefault(table.rowsOf(), table);
        List<Row> list = new ArrayList<>();
        keyed.rows().forEach((key, named) -> {
            Map<String, Object> cells = new HashMap<>();
            table.columns().forEach((name, column) -> cells.compute(name, (same, none) -> column.standard()));
            cells.compute(Row.NAME, (same, none) -> named.get(Row.NAME));
            cells.putAll(table.rows().getOrDefault(key, Map.of()));
            list.add(new Row(key, keyed.first() + list.size(), Map.copyOf(cells)));
        });
        return List.copyOf(list);
    }

    private void addCell(String table, Row row, String name, Definition.Column column) {
        String key = row.key() + "-" + name;
        String words = name.replace('-', ' ');
        fields.put(
                key,
                new TuningField(
                        key,
                        column.group().isEmpty() ? table + " " + words : column.group(),
                        row.name() + " " + words,
                        (Integer) requireNonNull(row.cells().get(name)),
                        column.min(),
                        column.max(),
                        column.help()));
    }

    private void addPicture(String key, String label, Definition.Column slot, List<String> lines) {
        pictures.add(
                new PictureSlot(key, label, slot.help(), slot.width(), slot.height(), Picture.ofLines(label, lines)));
    }

    private TuningTable cross(String key, Definition.Table table, String across) {
        List<String> columns = keys(across);
        List<List<String>> standard = rows(key).stream()
                .map(row -> columns.stream()
                        .map(column -> row.cells()
                                .getOrDefault(column, table.choices().get(0))
                                .toString())
                        .toList())
                .toList();
        return new TuningTable(
                key, labelOr(table.label(), key), table.help(), keys(key), columns, table.choices(), standard);
    }

    private static String labelOr(String label, String key) {
        return label.isEmpty() ? Spelling.label(key) : label;
    }

    public Definition definition() {
        return definition;
    }

    public Signals signals() {
        return signals;
    }

    /** Every number that a cart may change, those of one group together. */
    public List<TuningField> numbers() {
        return byGroup;
    }

    /** @throws BadInputException if a project's game.json has dropped a number that the studio asks for */
    public TuningField number(String key) {
        return Optional.ofNullable(fields.get(key)).orElseThrow(() -> missing("tuning number", key));
    }

    /** Those of the numbers that are cells of a table, table by table. */
    public List<NumberTable> numberTables() {
        List<NumberTable> tables = new ArrayList<>();
        definition.tables().forEach((key, table) -> {
            List<String> columns = table.columns().entrySet().stream()
                    .filter(column -> column.getValue().type() == Definition.Type.NUMBER)
                    .map(Map.Entry::getKey)
                    .toList();
            if (!columns.isEmpty()) {
                tables.add(new NumberTable(
                        labelOr(table.label(), key),
                        rows(key).stream().map(Row::name).toList(),
                        columns.stream().map(Spelling::label).toList(),
                        rows(key).stream()
                                .map(row -> columns.stream()
                                        .map(name -> number(row.key() + "-" + name))
                                        .toList())
                                .toList()));
            }
        });
        return tables;
    }

    /** Every picture that a cart may replace. Those of a table's column are together, in the order of its rows. */
    public List<PictureSlot> pictures() {
        return List.copyOf(pictures);
    }

    public List<TuningTable> crossTables() {
        return List.copyOf(crossTables);
    }

    /** @throws BadInputException if a project's game.json has dropped the table */
    public List<Row> rows(String table) {
        return Optional.ofNullable(rows.get(table)).orElseThrow(() -> missing("table", table));
    }

    /** What a choice can hold. */
    public List<String> choices(Definition.Column column) {
        return column.rowsOf() == null ? column.choices() : keys(column.rowsOf());
    }

    /** What the Lisp knows a choice by. */
    public int numberOf(Definition.Column column, String choice) {
        String table = column.rowsOf();
        return table == null
                ? Math.max(0, column.choices().indexOf(choice))
                : row(table, choice).map(Row::number).orElse(0);
    }

    /** What a level's field holds unless the level says otherwise. */
    public Object standard(Definition.Column field) {
        return requireNonNullElse(
                field.standard(),
                switch (field.type()) {
                    case NUMBER -> field.min();
                    case CHOICE -> choices(field).get(0);
                    case TEXT, PICTURE -> "";
                    case CELL -> "A1";
                });
    }

    /** A field's value among those that a level or an action gives. A choice or a cell is in the game's own spelling. */
    public Object value(Map<String, Object> given, String key, Definition.Column field) {
        Object value = given.getOrDefault(key, standard(field));
        return switch (field.type()) {
            case CHOICE -> value.toString().toLowerCase(Locale.ROOT);
            case CELL -> value.toString().strip().toUpperCase(Locale.ROOT);
            default -> value;
        };
    }

    /**
     * What the Lisp gets for a value that is not text. One that breaks a rule is forced into range, so that the preview
     * still runs. A cell is its row, plus 256 times its column, both counted from 0.
     */
    public int number(Definition.Column field, Object value) {
        String text = value.toString();
        return switch (field.type()) {
            case CHOICE -> numberOf(field, text);
            case CELL ->
                CELL.matcher(text).matches()
                        ? text.charAt(0) - 'A' + ((Integer.parseInt(text.substring(1)) - 1) << Byte.SIZE)
                        : 0;
            default -> Math.max(field.min(), Math.min(field.max(), value instanceof Integer number ? number : 0));
        };
    }

    public List<String> keys(String table) {
        return rows(table).stream().map(Row::key).toList();
    }

    /** A row by its key, in any letter case. */
    public Optional<Row> row(String table, String key) {
        return rows(table).stream()
                .filter(row -> row.key().equalsIgnoreCase(key))
                .findFirst();
    }

    private BadInputException missing(String what, String key) {
        return new BadInputException(
                "the game.json of " + definition.name() + " needs the " + what + " " + Spelling.quote(key));
    }
}
