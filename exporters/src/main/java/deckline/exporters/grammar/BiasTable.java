package deckline.exporters.grammar;

import deckline.engine.cipher.Beat;
import deckline.engine.cipher.Mode;
import deckline.engine.form.Keywords;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The specs give biases as a table, with a beat a row and a mode a column. It is read a line at a time. */
final class BiasTable {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d{1,9}(\\.\\d{0,9})?|\\.\\d{1,9})");

    private List<Mode> columns = List.of();

    /** The line as Lisp, which is blank for a header or a rule; empty if the line is not part of such a table. */
    Optional<String> row(String line) {
        List<String> cells = cells(line);
        if (cells.size() < 2) {
            return Optional.empty();
        }
        List<Mode> modes = cells.stream()
                .skip(1)
                .flatMap(cell -> Keywords.find(Mode.class, cell).stream())
                .toList();
        if (cells.get(0).equalsIgnoreCase("beat") && modes.size() == cells.size() - 1) {
            columns = modes;
            return Optional.of("");
        } else if (columns.isEmpty()) {
            return Optional.empty();
        } else if (cells.stream().allMatch(cell -> cell.matches(":?-+:?"))) {
            return Optional.of("");
        }
        return Keywords.find(Beat.class, cells.get(0)).flatMap(beat -> biases(beat, cells.subList(1, cells.size())));
    }

    private Optional<String> biases(Beat beat, List<String> cells) {
        if (cells.size() > columns.size()) {
            return Optional.empty();
        }
        StringBuilder pairs = new StringBuilder();
        for (int at = 0; at < cells.size(); at++) {
            String cell = cells.get(at).replace(',', '.');
            if (NUMBER.matcher(cell).matches()) {
                pairs.append(" :")
                        .append(Keywords.of(columns.get(at)))
                        .append(' ')
                        .append(cell);
            } else if (!cell.matches("-*")) {
                return Optional.empty();
            }
        }
        return Optional.of(pairs.isEmpty() ? "" : "(:" + Keywords.of(beat) + " (" + pairs + "))");
    }

    /** Split at tabs, at the bars of a Markdown table, or else at spaces. A remark in brackets is dropped. */
    private static List<String> cells(String line) {
        String text = line.replace("`", "")
                .replace('\u00A0', ' ')
                .replaceAll("[−–—]", "-")
                .replaceAll("\\([\\p{L} ]{1,40}\\)", "")
                .strip();
        String separator = text.contains("|") ? "\\|" : text.contains("\t") ? "\t" : " +";
        return Arrays.stream(text.replaceFirst("^\\|", "").split(separator))
                .map(String::strip)
                .toList();
    }
}
