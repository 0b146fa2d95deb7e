package deckline.exporters.grammar;

import deckline.content.json.Spelling;
import deckline.exporters.grammar.WordTable.Row;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a sheet's column of weights, whose decimal mark may be a point or a comma. */
final class Weights {
    /** One mark before three digits: thousands in some countries, and a fraction in others. */
    private static final Pattern DOUBTFUL = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}%?");

    private static final Pattern PLAIN = Pattern.compile("\\+?(\\d{1,9}\\.?|\\d{0,9}\\.\\d{1,20})([eE][-+]?\\d{1,2})?");

    private final int column;
    private final Optional<Character> decimal;
    private final Notes notes;

    Weights(List<Row> rows, int column, String separator, Notes notes) {
        this.column = column;
        this.notes = notes;
        List<Character> marks = rows.stream()
                .map(row -> row.cell(column))
                .filter(cell ->
                        WordTable.isNumber(cell) && !DOUBTFUL.matcher(cell).matches())
                .flatMap(cell -> lastMark(cell).stream())
                .distinct()
                .toList();
        // Where the decimal mark is a comma, spreadsheets part cells with something else.
        decimal = marks.size() == 1
                ? Optional.of(marks.get(0))
                : Optional.of('.').filter(point -> marks.isEmpty() && separator.equals(","));
    }

    private static Optional<Character> lastMark(String cell) {
        int at = Math.max(cell.lastIndexOf('.'), cell.lastIndexOf(','));
        return at < 0 ? Optional.empty() : Optional.of(cell.charAt(at));
    }

    /** A blank weight is 1. */
    double of(Row row) {
        String cell = row.cell(column);
        String subject = "the weight " + Spelling.quote(cell);
        boolean doubtful = DOUBTFUL.matcher(cell).matches();
        char mark = (doubtful ? decimal : lastMark(cell).or(() -> Optional.of('.')))
                .orElseThrow(
                        () -> notes.refusal(
                                row.line(),
                                subject
                                        + " is ambiguous, as it may be thousands or a fraction; write it as 1250 or 1.25 would be"));
        String number = cell.replaceAll((mark == '.' ? "[,' ]" : "[.' ]") + "(?=\\d{3}(?!\\d))", "")
                .replace(mark, '.')
                .replaceFirst(" ?%$", "e-2");
        if (!cell.isEmpty() && !PLAIN.matcher(number).matches()) {
            throw notes.refusal(row.line(), subject + " is not a number such as 2 or 0.5");
        } else if (doubtful && cell.indexOf(mark) < 0) {
            notes.add(row.line(), subject + " was read as " + new BigDecimal(number).toPlainString());
        }
        return cell.isEmpty() ? 1 : Double.parseDouble(number);
    }
}
