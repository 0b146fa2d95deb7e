package deckline.exporters.grammar;

import deckline.content.grammar.Alternative;
import deckline.content.grammar.Symbols;
import deckline.content.json.Spelling;
import deckline.engine.cipher.Item;
import deckline.exporters.grammar.WordTable.Row;
import deckline.exporters.table.Csv;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a spreadsheet's CSV: columns headed word, pool and weight, or else a pool a column. */
final class WordSheet {
    private static final Set<String> WORD_HEADERS = Set.of("word", "words", "text");
    private static final String POOL_HEADER = "pool";
    private static final String WEIGHT_HEADER = "weight";
    private static final int MOST_TITLES = 4;
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand |sub-?)?(totals?|sum)( ?:)?");

    private final String name;
    private final String separator;
    private final Notes notes;
    private final Pools pools;

    private WordSheet(String name, String separator, Notes notes) {
        this.name = name;
        this.separator = separator;
        this.notes = notes;
        pools = new Pools(name);
    }

    static Reading read(String source, String name, String text) {
        String plain = Reading.plain(source, text);
        WordSheet sheet = new WordSheet(name, Csv.separator(plain), new Notes(source));
        sheet.read(sheet.rows(plain));
        return sheet.pools.sayingAnyWord(sheet.notes);
    }

    /** A sheet of one column has no separator, so a comma in a few of its lines is part of their text. */
    private List<Row> rows(String text) {
        List<Row> rows = WordTable.rows(text, notes);
        List<Row> wide = rows.stream().filter(row -> row.cells().size() > 1).toList();
        if (wide.isEmpty()
                || 2 * wide.size() > rows.size()
                || isKnownHeader(wide.get(0))
                || (wide.get(0).equals(rows.get(0)) && !text.contains(separator + " "))) {
            return rows;
        }
        notes.add(wide.get(0).line(), WordTable.keptWhole(wide.get(0)));
        return WordTable.lines(text).stream()
                .map(line -> new Row(line.line(), List.of(WordTable.unquoted(line.cell(0)))))
                .toList();
    }

    private void read(List<Row> rows) {
        int top = top(rows);
        if (top < 0) {
            rows.forEach(row -> row.filled().forEach(word -> pools.add(pools.name(name, name), word)));
            return;
        }
        rows.subList(0, top).forEach(title -> notes.add(title.line(), "left out, as a title: " + title.quoted()));
        Row header = rows.get(top);
        List<Row> body = rows.subList(top + 1, rows.size());
        if (header.hasNumber() && header.filled().stream().noneMatch(WordSheet::isHeader)) {
            notes.add(
                    header.line(),
                    "this row has a number, so it was taken as words; add a row above to name the pools");
            body = rows.subList(top, rows.size());
            int width = body.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
            header = new Row(
                    header.line(),
                    IntStream.rangeClosed(1, width)
                            .mapToObj(at -> "column " + at)
                            .toList());
        } else if (!isKnownHeader(header)
                && column(header, WORD_HEADERS) < 0
                && column(header, Set.of(POOL_HEADER, WEIGHT_HEADER)) < 0) {
            notes.add(header.line(), "this row was taken to name the pools: " + header.quoted());
        }
        table(header, entries(header, body));
    }

    /** The first row that has a header we know, or else the first of several cells with more below it. */
    private static int top(List<Row> rows) {
        int widest = rows.stream().mapToInt(row -> row.filled().size()).max().orElse(0);
        List<Integer> early = IntStream.range(0, Math.min(rows.size(), widest == 1 ? MOST_TITLES : rows.size()))
                .filter(at -> widest == 1 || rows.get(at).filled().size() > 1)
                .boxed()
                .toList();
        return early.stream()
                .filter(at -> at <= MOST_TITLES
                        && 2
                                        * rows.get(at).filled().stream()
                                                .filter(WordSheet::isHeader)
                                                .count()
                                > rows.get(at).filled().size())
                .findFirst()
                .or(() -> early.stream()
                        .filter(at -> widest > 1 && 2 * rows.get(at).filled().size() > widest && at < rows.size() - 1)
                        .findFirst())
                .orElse(-1);
    }

    private static boolean isKnownHeader(Row row) {
        return row.filled().stream().allMatch(WordSheet::isHeader);
    }

    private static boolean isHeader(String cell) {
        String word = cell.toLowerCase(Locale.ROOT);
        return WORD_HEADERS.contains(word)
                || word.equals(POOL_HEADER)
                || word.equals(WEIGHT_HEADER)
                || Symbols.isStandard(Symbols.scoped("", cell));
    }

    /** The first column with one of these headers, or -1. */
    private static int column(Row header, Set<String> heads) {
        return IntStream.range(0, header.cells().size())
                .filter(at -> heads.contains(header.cell(at).toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElse(-1);
    }

    /** The rows, less totals and repeats of the header. */
    private List<Row> entries(Row header, List<Row> rows) {
        List<Row> entries = new ArrayList<>();
        List<String> heads = header.filled();
        boolean pooled = column(header, Set.of(POOL_HEADER)) >= 0;
        for (Row row : rows) {
            if (row.filled().equals(heads)) {
                notes.add(row.line(), "left out, as a repeat of the header: " + row.quoted());
            } else if (isTotal(row, pooled || row.equals(rows.get(rows.size() - 1)))) {
                notes.add(row.line(), "left out, as a total: " + row.quoted());
            } else {
                entries.add(row);
            }
        }
        return entries;
    }

    /**
     * "Total" and figures.
     *
     * @param anyCase whether it is placed so that it cannot be the word "total" and its weight
     */
    private static boolean isTotal(Row row, boolean anyCase) {
        List<String> labels = row.filled().stream()
                .filter(cell -> !WordTable.isNumber(cell) && !cell.startsWith("="))
                .toList();
        return labels.size() == 1
                && TOTAL.matcher(labels.get(0)).matches()
                && row.filled().size() > 1
                && (anyCase || Character.isUpperCase(labels.get(0).charAt(0)));
    }

    private void table(Row header, List<Row> rows) {
        int word = column(header, WORD_HEADERS);
        int pool = column(header, Set.of(POOL_HEADER));
        int weight = column(header, Set.of(WEIGHT_HEADER));
        for (Row row : rows) {
            for (int at = 0; at < row.cells().size(); at++) {
                if (header.cell(at).isEmpty() && !row.cell(at).isEmpty()) {
                    notes.add(row.line(), "left out, as its column has no header: " + Spelling.quote(row.cell(at)));
                }
            }
        }
        List<Integer> others = IntStream.range(0, header.cells().size())
                .filter(at -> !header.cell(at).isEmpty() && at != pool && at != weight)
                .boxed()
                .toList();
        // Beside a pool or a weight, a lone column holds the words, whatever it is called.
        int words = word < 0 && others.size() == 1 && Math.max(pool, weight) >= 0 ? others.get(0) : word;
        if (words >= 0) {
            others.stream().filter(at -> at != words).forEach(at -> leaveOut(header, at));
            list(rows, words, pool, weight);
        } else if (Math.max(pool, weight) >= 0) {
            throw notes.refusal(header.line(), "it is not clear which column has the words; head that one \"word\"");
        } else {
            columns(header, rows, others);
        }
    }

    private void leaveOut(Row header, int column) {
        notes.add(header.line(), "left out: the column " + Spelling.quote(header.cell(column)));
    }

    private void columns(Row header, List<Row> rows, List<Integer> columns) {
        Map<Integer, List<String>> words = new HashMap<>();
        for (Row row : rows) {
            for (int at = 0; at < row.cells().size(); at++) {
                if (!row.cell(at).isEmpty()) {
                    words.computeIfAbsent(at, column -> new ArrayList<>()).add(row.cell(at));
                }
            }
        }
        for (int column : columns) {
            String symbol = pools.name(column, header.cell(column));
            if (!symbol.equals(Symbols.scoped(name, header.cell(column)))) {
                notes.add(
                        header.line(),
                        "the column " + Spelling.quote(header.cell(column))
                                + " has the name of an earlier one, so its pool is " + Spelling.quote(symbol));
            }
            words.getOrDefault(column, List.of()).forEach(word -> pools.add(symbol, word));
        }
    }

    private void list(List<Row> rows, int word, int pool, int weight) {
        Weights weights = new Weights(rows, weight, separator, notes);
        for (Row row : rows) {
            String heading = row.cell(pool).isEmpty() ? name : row.cell(pool);
            String symbol = pools.name(heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", ""), heading);
            if (row.cell(word).isEmpty()) {
                notes.add(row.line(), "left out: a row with no word");
                continue;
            } else if (pool >= 0 && row.cell(pool).isEmpty()) {
                notes.add(
                        row.line(),
                        Spelling.quote(row.cell(word)) + " names no pool, so it is in " + Spelling.quote(symbol));
            }
            if (weight < 0) {
                pools.add(symbol, row.cell(word));
            } else {
                pools.add(symbol, Alternative.of(weights.of(row), List.of(new Item.Text(row.cell(word)))));
            }
        }
    }
}
