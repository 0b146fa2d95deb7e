package deckline.exporters.table;

import deckline.content.json.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Splits text into rows of cells, at whichever of tab, semicolon and comma it uses. */
public final class Csv {
    /** The line by which Excel names the separator. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)^sep=([,;|\t])");

    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    /** @param line where it starts in the file, from 1 */
    public record Row(int line, List<String> cells) {
        /** Empty for a column that the row lacks. */
        public String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }
    }

    private Csv() {}

    /** @param refusal makes the complaint about a line */
    public static List<Row> rows(String text, BiFunction<Integer, String, BadInputException> refusal) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator(text))
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        List<Row> rows = new ArrayList<>();
        int line = 1;
        try (CSVParser parser = CSVParser.parse(body(text), format)) {
            for (CSVRecord record : parser) {
                rows.add(new Row(line, record.toList()));
                line = (int) parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException unclosed) {
            throw refusal.apply(line, "a \" that opens here is never closed");
        }
        return rows;
    }

    /** The text, with any line that names its separator left empty. */
    public static String body(String text) {
        return SEPARATOR_LINE.matcher(text).replaceFirst("");
    }

    /** The one that the text names, or else the one that is on most lines, outside quotes. */
    public static String separator(String text) {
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
