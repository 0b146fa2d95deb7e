package deckline.exporters.grammar;

import deckline.content.json.Spelling;
import deckline.exporters.table.Csv;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A word list's rows of cells. */
final class WordTable {
    private static final Pattern NUMBER = Pattern.compile("[-+]?[.,]?\\d[\\d.,' ]*+([eE][-+]?\\d+)?%?");

    record Row(int line, List<String> cells) {
        /** Empty for a column that the row lacks. */
        String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }

        List<String> filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).toList();
        }

        boolean hasNumber() {
            return cells.stream().anyMatch(WordTable::isNumber);
        }

        boolean isAllNumbers() {
            return filled().stream().allMatch(WordTable::isNumber);
        }

        String quoted() {
            return Spelling.quote(String.join(", ", filled()));
        }
    }

    private WordTable() {}

    /** The rows that hold anything, Markdown fences aside. */
    static List<Row> rows(String text, Notes notes) {
        return Csv.rows(text, notes::refusal).stream()
                .map(row -> new Row(
                        row.line(), row.cells().stream().map(Pools::tidied).toList()))
                .filter(row -> !row.filled().isEmpty() && !row.cell(0).startsWith("```"))
                .toList();
    }

    /** As {@link #rows}, with each line as one cell. */
    static List<Row> lines(String text) {
        List<String> lines = Csv.body(text).lines().map(Pools::tidied).toList();
        return IntStream.range(0, lines.size())
                .filter(at -> !lines.get(at).matches("[,;| ]*+|```.*"))
                .mapToObj(at -> new Row(at + 1, List.of(lines.get(at))))
                .toList();
    }

    /** A line without the quotes that a spreadsheet puts around a whole cell. */
    static String unquoted(String line) {
        boolean wrapped = line.length() > 2 && line.startsWith("\"") && line.endsWith("\"");
        String inner = wrapped ? line.substring(1, line.length() - 1) : line;
        return wrapped && !inner.replace("\"\"", "").contains("\"")
                ? inner.replace("\"\"", "\"").strip()
                : line;
    }

    static String keptWhole(Row line) {
        return "each line is one entry, so " + line.quoted() + " was kept whole";
    }

    static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }
}
