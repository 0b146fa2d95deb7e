package deckline.exporters.grammar;

import deckline.content.json.Spelling;
import deckline.exporters.grammar.WordTable.Row;
import deckline.exporters.table.Csv;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a list that has no header: an entry a line, or rows of entries between separators. */
public final class WordLines {
    private static final Pattern BULLET = Pattern.compile("^([-*+•]|\\d{1,5}[.)])\\h+");
    private static final Pattern SENTENCE_END = Pattern.compile("[.!?][\"']?$");

    private WordLines() {}

    /** The words of a typed or pasted column or row. */
    public static List<String> words(String source, String text) {
        return words(Reading.plain(source, text), new Notes(source));
    }

    /** Every word goes in one pool, which is named for the file. */
    static Reading read(String source, String name, String text) {
        Notes notes = new Notes(source);
        Pools pools = new Pools(name);
        words(Reading.plain(source, text), notes).forEach(word -> pools.add(pools.name(name, name), word));
        return pools.sayingAnyWord(notes);
    }

    private static List<String> words(String text, Notes notes) {
        List<Row> lines = new ArrayList<>();
        for (Row line : WordTable.lines(text)) {
            if (line.cell(0).matches("(#+|//)( .*)?")) {
                notes.add(line.line(), "left out, as a comment: " + Spelling.quote(line.cell(0)));
            } else {
                lines.add(line);
            }
        }
        List<String> entries =
                lines.stream().map(line -> WordTable.unquoted(line.cell(0))).toList();
        String separator = Csv.separator(text);
        boolean tabbed = separator.equals("\t")
                && text.lines().anyMatch(line -> line.strip().contains("\t"));
        if (tabbed || areRows(lines.stream().map(line -> line.cell(0)).toList(), separator)) {
            return cells(text, lines, notes);
        } else if (2 * entries.stream().filter(BULLET.asPredicate()).count() > entries.size() + 1) {
            notes.add(lines.get(0).line(), "left out: the bullet or number before each entry");
            entries = entries.stream()
                    .map(entry -> BULLET.matcher(entry).replaceFirst(""))
                    .toList();
        }
        lines.stream()
                .filter(line -> line.cell(0).contains(separator))
                .findFirst()
                .ifPresent(line -> notes.add(line.line(), WordTable.keptWhole(line)));
        return entries;
    }

    /** Commas part entries when every line has them, and no line reads as a sentence. A wrapped list may end short. */
    private static boolean areRows(List<String> lines, String separator) {
        List<Integer> counts = lines.stream()
                .map(line -> line.split(Pattern.quote(separator), -1).length - 1)
                .toList();
        int last = lines.size() - 1;
        boolean wrapped = last > 0 && (lines.get(last - 1).endsWith(separator) || counts.get(last - 1) > 1);
        return last >= 0
                && !counts.subList(0, wrapped ? last : last + 1).contains(0)
                && (lines.stream().noneMatch(SENTENCE_END.asPredicate()) || (last == 0 && counts.get(0) > 1));
    }

    private static List<String> cells(String text, List<Row> lines, Notes notes) {
        Set<Integer> kept = lines.stream().map(Row::line).collect(Collectors.toSet());
        List<Row> rows = WordTable.rows(text, notes).stream()
                .filter(row -> kept.contains(row.line()))
                .toList();
        boolean figures = rows.size() > 1 && rows.stream().allMatch(row -> row.hasNumber() && !row.isAllNumbers());
        if (rows.size() > 1) {
            notes.add(
                    rows.get(0).line(),
                    "each line was split at "
                            + Spelling.quote(Csv.separator(text).replace("\t", "tab"))
                            + (figures
                                    ? ", and its numbers were left out"
                                    : "; put an entry in quotes to keep it whole"));
        }
        return rows.stream()
                .flatMap(row -> row.filled().stream())
                .filter(cell -> !(figures && WordTable.isNumber(cell)))
                .toList();
    }
}
