package deckline.exporters.grammar;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Splits text into rows of cells, at whichever of tab, semicolon and comma it uses. */
final class WordTable {
    /** The line by which Excel names the separator. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)sep=([,;|\t])");

    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");

    record Row(int line, List<String> cells) {
        /** Empty for a column that the row lacks. */
        String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }

        List<String> filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).toList();
        }
    }

    private WordTable() {}

    /** The rows that hold anything, Markdown fences aside. */
    static List<Row> rows(String text, Notes notes) {
        Matcher named = SEPARATOR_LINE.matcher(text);
        String body = named.lookingAt() ? text.substring(named.end()) : text;
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(named.lookingAt() ? named.group(1) : separator(text))
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        List<Row> rows = new ArrayList<>();
        int line = 1;
        try (CSVParser parser = CSVParser.parse(body, format)) {
            for (CSVRecord record : parser) {
                Row row = new Row(line, record.stream().map(WordTable::tidied).toList());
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

    /** The one that is on most lines, outside quotes. */
    private static String separator(String text) {
        List<String> lines = QUOTED.matcher(text).replaceAll("").lines().toList();
        return Stream.of("\t", ";", ",", "|")
                .max(Comparator.comparingLong(mark ->
                        lines.stream().filter(line -> line.contains(mark)).count()))
                .orElseThrow();
    }

    private static String tidied(String cell) {
        return SPACES.matcher(cell.replace("\u200B", ""))
                .replaceAll(" ")
                .replace('‘', '\'')
                .replace('’', '\'')
                .strip();
    }
}
