package deckline.exporters.grammar;

import deckline.content.json.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Splits text into rows of cells, at whichever of tab, semicolon and comma it uses. */
final class WordTable {
    /** The line by which Excel names the separator. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)^sep=([,;|\t])");

    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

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
        Matcher named = SEPARATOR_LINE.matcher(text);
        String body = named.lookingAt() ? text.substring(named.end()) : text;
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator(text))
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        List<Row> rows = new ArrayList<>();
        int line = 1;
        try (CSVParser parser = CSVParser.parse(body, format)) {
            for (CSVRecord record : parser) {
                Row row = new Row(line, record.stream().map(Pools::tidied).toList());
                if (!row.filled().isEmpty() && !row.cell(0).startsWith("```")) {
                    rows.add(row);
                }
                line = (int) parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException unclosed) {
            throw notes.refusal(line, "a \" that opens here is never closed");
        }
        return rows;
    }

    /** As {@link #rows}, with each line as one cell. */
    static List<Row> lines(String text) {
        List<String> lines = SEPARATOR_LINE
                .matcher(text)
                .replaceFirst("")
                .lines()
                .map(Pools::tidied)
                .toList();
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

    /** The one that the text names, or else the one that is on most lines, outside quotes. */
    static String separator(String text) {
        Matcher named = SEPARATOR_LINE.matcher(text);
        if (named.lookingAt()) {
            return named.group(1);
        }
        List<String> lines = QUOTED.matcher(text).replaceAll("").lines().toList();
        return Stream.of("\t", ";", ",", "|")
                .max(Comparator.comparingLong(mark ->
                        lines.stream().filter(line -> line.contains(mark)).count()))
                .orElseThrow();
    }
}
