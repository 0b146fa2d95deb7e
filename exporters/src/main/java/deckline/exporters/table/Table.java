package deckline.exporters.table;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.text.CaseUtils;

/** Figures in rows, under a header. */
public record Table(List<String> header, List<List<Object>> rows) {
    /** A text that already starts with the mark gets another, so that reading takes off only ours. */
    private static final Pattern FORMULA = Pattern.compile("'*+\\s*+[-=+@]");

    public static double rounded(double value) {
        return Math.round(value * 1000) / 1000.0;
    }

    /** A map for each row, as JSON has it. */
    public List<Map<String, Object>> records() {
        return rows.stream().map(this::record).toList();
    }

    private Map<String, Object> record(List<Object> row) {
        Map<String, Object> fields = new LinkedHashMap<>();
        IntStream.range(0, row.size())
                .forEach(i -> fields.put(CaseUtils.toCamelCase(header.get(i), false), row.get(i)));
        return fields;
    }

    /** RFC 4180, in UTF-8 with the mark by which a spreadsheet knows it. */
    public byte[] csv() {
        StringBuilder text = new StringBuilder("\uFEFF");
        for (List<?> row :
                Stream.<List<?>>concat(Stream.of(header), rows.stream()).toList()) {
            text.append(CSVFormat.RFC4180.format(row.stream().map(Table::inert).toArray()))
                    .append("\r\n");
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    /** A spreadsheet would run a name that starts like a formula. */
    private static Object inert(Object cell) {
        return cell instanceof String text && FORMULA.matcher(text).lookingAt() ? "'" + text : cell;
    }

    /** A cell of {@link #csv}, without the mark that kept it from being a formula. */
    public static String asTyped(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }
}
