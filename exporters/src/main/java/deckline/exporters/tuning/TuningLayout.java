package deckline.exporters.tuning;

import static java.util.Objects.requireNonNull;

import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.game.Definition;
import deckline.content.game.Figures;
import deckline.content.game.Row;
import deckline.content.game.TuningTable;
import deckline.engine.display.CodePage;
import deckline.engine.form.Form;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Where a game's numbers lie in the blob {@code *tuning*}, and the constants by which lib/tuning.lsp finds them. Single
 * numbers come first. Then comes each column of each table, after a zero that serves as the row before its first.
 */
public final class TuningLayout {
    private static final int BYTE = 255;

    private record Cell(int at, boolean word, ToIntFunction<Tuning> value) {}

    private final Figures figures;
    private final List<Cell> cells = new ArrayList<>();
    private final Map<String, Form> constants = new HashMap<>();
    private final List<Form> words = new ArrayList<>();
    private int size;

    public TuningLayout(Game game) {
        figures = game.figures();
        game.definition().tuning().forEach((key, figure) -> {
            boolean word = begin(key, figure.max(), 0);
            add(word, tuning -> tuning.number(key));
        });
        game.definition().tables().forEach(this::table);
        figures.crossTables().forEach(this::cross);
        constants.put("TUNED-WORDS", Form.list(words));
    }

    private void table(String key, Definition.Table table) {
        List<Row> rows = figures.rows(key);
        define(key + "-count", Form.num(rows.size()));
        rows.forEach(row -> define(key + ":" + row.key(), Form.num(row.number())));
        texts(key + "-key", rows, row -> text(row.key()));
        texts(key + "-name", rows, row -> text(row.name()));
        table.columns().forEach((name, column) -> {
            if (column.type() == Definition.Type.PICTURE) {
                return;
            }
            if (column.type() == Definition.Type.TEXT) {
                texts(
                        key + "-" + name,
                        rows,
                        row -> row.cells().get(name) instanceof List
                                ? Form.list(row.lines(name).stream()
                                        .map(TuningLayout::text)
                                        .toList())
                                : text(row.lines(name).get(0)));
                return;
            }
            size += column.max() > BYTE ? 2 : 1;
            boolean word = begin(key + "-" + name, column.max(), first(rows));
            choices(key + "-" + name, column.choices());
            if (column.type() == Definition.Type.CHOICE) {
                texts(key + "-" + name, rows, row -> text(row.lines(name).get(0)));
            }
            for (Row row : rows) {
                String field = row.key() + "-" + name;
                add(
                        word,
                        column.type() == Definition.Type.NUMBER
                                ? tuning -> tuning.number(field)
                                : tuning ->
                                        figures.numberOf(column, row.lines(name).get(0)));
            }
        });
    }

    private void cross(TuningTable table) {
        String across = requireNonNull(
                requireNonNull(figures.definition().tables().get(table.key())).columnsOf());
        int step = table.columns().size();
        place(table.key(), size - step * first(figures.rows(table.key())) - first(figures.rows(across)), step);
        choices(table.key(), table.choices());
        for (String row : table.rows()) {
            for (String column : table.columns()) {
                add(false, tuning -> table.choices().indexOf(tuning.cell(table, row, column)));
            }
        }
    }

    /** @return whether each of these numbers takes two bytes */
    private boolean begin(String name, int max, int firstRow) {
        int step = max > BYTE ? 2 : 1;
        place(name, size - step * firstRow, step);
        if (max > BYTE) {
            words.add(Form.sym(name));
        }
        return max > BYTE;
    }

    private void place(String name, int at, int step) {
        define("tuned-" + name, Form.num(at));
        define("tuned-" + name + "-step", Form.num(step));
    }

    private void add(boolean word, ToIntFunction<Tuning> value) {
        cells.add(new Cell(size, word, value));
        size += word ? 2 : 1;
    }

    private void choices(String name, List<String> choices) {
        choices.forEach(choice -> define(name + ":" + choice, Form.num(choices.indexOf(choice))));
    }

    private void texts(String name, List<Row> rows, Function<Row, Form> text) {
        Stream<Form> unused = Stream.generate(() -> text("")).limit(first(rows));
        define(
                name + "-texts",
                Form.list(Stream.concat(unused, rows.stream().map(text)).toList()));
    }

    private static Form text(String text) {
        return Form.str(CodePage.encode(text));
    }

    private static int first(List<Row> rows) {
        return rows.isEmpty() ? 0 : rows.get(0).number();
    }

    private void define(String name, Form value) {
        constants.put(name.toUpperCase(Locale.ROOT), value);
    }

    Map<String, Form> constants() {
        return Map.copyOf(constants);
    }

    /** The blob for a tuning of this layout's game. */
    public byte[] pack(Tuning tuning) {
        byte[] bytes = new byte[size];
        for (Cell cell : cells) {
            int value = cell.value().applyAsInt(tuning);
            bytes[cell.at()] = (byte) value;
            if (cell.word()) {
                bytes[cell.at() + 1] = (byte) (value >> 8);
            }
        }
        return bytes;
    }
}
