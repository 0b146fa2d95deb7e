package deckline.content.game;

import deckline.content.json.Spelling;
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
