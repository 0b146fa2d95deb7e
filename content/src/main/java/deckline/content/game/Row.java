package deckline.content.game;

import deckline.content.json.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A row of one of a game's tables.
 *
 * @param number what the Lisp and the cart's data know it by
 */
public record Row(String key, int number, Map<String, Object> cells) {
    static final String NAME = "name";
    static final String HELP = "help";

    public String name() {
        return cells.getOrDefault(NAME, Spelling.label(key)).toString();
    }

    /** With a cart's wording of its cells, whose keys are TABLE.ROW.COLUMN. */
    public Row reworded(String table, Map<String, String> words) {
        String prefix = table + "." + key + ".";
        Map<String, Object> own = new HashMap<>(cells);
        words.forEach((text, wording) -> {
            if (text.startsWith(prefix) && !wording.isBlank()) {
                own.put(text.substring(prefix.length()), wording);
            }
        });
        return new Row(key, number, own);
    }

    public String help() {
        return cells.getOrDefault(HELP, "").toString();
    }

    /** A text column's cell, line by line. */
    public List<String> lines(String column) {
        return linesOf(cells.getOrDefault(column, ""));
    }

    static List<String> linesOf(Object cell) {
        return cell instanceof List<?> lines
                ? lines.stream().map(Object::toString).toList()
                : List.of(cell.toString());
    }
}
