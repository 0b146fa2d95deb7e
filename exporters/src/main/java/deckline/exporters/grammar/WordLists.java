package deckline.exporters.grammar;

import deckline.content.grammar.Alternative;
import deckline.content.grammar.Grammar;
import deckline.content.grammar.Symbols;
import deckline.content.json.Spelling;
import deckline.engine.cipher.Item;
import deckline.exporters.grammar.WordTable.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads words from plain text or from a spreadsheet's CSV. */
public final class WordLists {
    private static final Set<String> WORD_HEADERS = Set.of("word", "words", "text");
    private static final String POOL_HEADER = "pool";
    private static final String WEIGHT_HEADER = "weight";

    private final String name;
    private final Notes notes;
    private final Map<String, List<String>> pools = new LinkedHashMap<>();
    private final Map<String, List<Alternative>> productions = new LinkedHashMap<>();

    private final Map<String, String> names = new HashMap<>();

    private WordLists(String name, Notes notes) {
        this.name = name;
        this.notes = notes;
    }

    /** The words of a column, or of rows separated by commas, semicolons or tabs. */
    public static List<String> words(String source, String text) {
        return words(WordTable.rows(Reading.plain(source, text), new Notes(source)));
    }

    /** Every word goes in one pool, which is named for the file. */
    public static Reading readText(String source, String name, String text) {
        WordLists lists = new WordLists(name, new Notes(source));
        lists.list(WordTable.rows(Reading.plain(source, text), lists.notes));
        return lists.finish();
    }

    /** Columns headed word, pool and weight; or else a pool a column, named by its header. */
    public static Reading readCsv(String source, String name, String text) {
        WordLists lists = new WordLists(name, new Notes(source));
        List<Row> rows = WordTable.rows(Reading.plain(source, text), lists.notes);
        int header = header(rows);
        if (header < 0) {
            lists.list(rows);
        } else {
            for (Row title : rows.subList(0, header)) {
                lists.notes.add(
                        title.line(), "left out, as a title: " + Spelling.quote(String.join(" ", title.filled())));
            }
            lists.table(rows.get(header), rows.subList(header + 1, rows.size()));
        }
        return lists.finish();
    }

    /** The first row that has a header we know, or else the first of several cells with more below it. */
    private static int header(List<Row> rows) {
        int widest = rows.stream().mapToInt(row -> row.filled().size()).max().orElse(0);
        for (int at = 0; at < rows.size(); at++) {
            List<String> cells = rows.get(at).filled();
            boolean known = cells.stream().allMatch(WordLists::isHeader);
            if (widest == 1
                    ? known && at < 4
                    : cells.size() > 1 && (known || (2 * cells.size() > widest && at < rows.size() - 1))) {
                return at;
            }
        }
        return -1;
    }

    private static boolean isHeader(String cell) {
        String word = cell.toLowerCase(Locale.ROOT);
        return WORD_HEADERS.contains(word)
                || word.equals(POOL_HEADER)
                || word.equals(WEIGHT_HEADER)
                || Symbols.isStandard(Symbols.scoped("", cell));
    }

    private static List<String> words(List<Row> rows) {
        return rows.stream().flatMap(row -> row.filled().stream()).toList();
    }

    private void list(List<Row> rows) {
        words(rows).forEach(word -> add(name, word));
    }

    private void table(Row header, List<Row> rows) {
        List<String> heads = header.cells().stream()
                .map(cell -> cell.toLowerCase(Locale.ROOT))
                .toList();
        int word = WORD_HEADERS.stream().mapToInt(heads::indexOf).max().orElse(-1);
        if (word >= 0) {
            int pool = heads.indexOf(POOL_HEADER);
            int weight = heads.indexOf(WEIGHT_HEADER);
            for (int at = 0; at < heads.size(); at++) {
                if (at != word && at != pool && at != weight && !heads.get(at).isEmpty()) {
                    notes.add(header.line(), "left out: the column " + Spelling.quote(header.cell(at)));
                }
            }
            rows.forEach(row -> entry(row, row.cell(pool).isEmpty() ? name : row.cell(pool), row.cell(word), weight));
        } else if (!header.filled().stream().allMatch(WordLists::isHeader)) {
            notes.add(
                    header.line(),
                    "this row was taken to name the pools: " + Spelling.quote(String.join(", ", header.filled())));
        }
        for (Row row : rows) {
            for (int at = 0; at < row.cells().size(); at++) {
                if (header.cell(at).isEmpty() && !row.cell(at).isEmpty()) {
                    notes.add(row.line(), "left out, as its column has no header: " + Spelling.quote(row.cell(at)));
                } else if (word < 0 && !row.cell(at).isEmpty()) {
                    add(header.cell(at), row.cell(at));
                }
            }
        }
    }

    private void entry(Row row, String symbol, String word, int weightColumn) {
        String weight = row.cell(weightColumn).replace(',', '.');
        if (word.isEmpty()) {
            notes.add(row.line(), "left out: a row with no word");
        } else if (weightColumn < 0) {
            add(symbol, word);
        } else if (weight.matches("\\d{0,9}(\\.\\d{1,9})?")) {
            productions
                    .computeIfAbsent(scoped(symbol), key -> new ArrayList<>())
                    .add(Alternative.of(
                            weight.isEmpty() ? 1 : Double.parseDouble(weight), List.of(new Item.Text(word))));
        } else {
            throw notes.refusal(
                    row.line(),
                    "the weight " + Spelling.quote(row.cell(weightColumn)) + " is not a number such as 2 or 0.5");
        }
    }

    private void add(String pool, String word) {
        pools.computeIfAbsent(scoped(pool), key -> new ArrayList<>()).add(word);
    }

    private String scoped(String heading) {
        return names.computeIfAbsent(heading, text -> Symbols.scoped(name, text));
    }

    /** Each mode says one of the words, so that the new grammar can be heard at once. */
    private Reading finish() {
        List<Alternative> anyWord = new ArrayList<>();
        for (Set<String> symbols : List.of(pools.keySet(), productions.keySet())) {
            symbols.stream()
                    .filter(symbol -> !Symbols.MODES.contains(symbol))
                    .forEach(symbol -> anyWord.add(Alternative.of(1, List.of(new Item.Ref(symbol)))));
        }
        if (pools.isEmpty() && productions.isEmpty()) {
            throw notes.refusal(1, "it holds no words");
        }
        Symbols.MODES.stream()
                .filter(mode -> !pools.containsKey(mode))
                .forEach(mode -> productions.putIfAbsent(mode, anyWord));
        return new Reading(Grammar.of(name, pools, productions), notes.list());
    }
}
