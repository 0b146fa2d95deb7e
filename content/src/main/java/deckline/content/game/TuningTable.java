package deckline.content.game;

import java.util.List;

/**
 * A table of keywords in a game's rules, any cell of which a cart may change. Rows, columns and choices are lower case.
 *
 * @param standard for each row, the choice in each column
 */
public record TuningTable(
        String key,
        String label,
        String help,
        List<String> rows,
        List<String> columns,
        List<String> choices,
        List<List<String>> standard) {
    public String standard(String row, String column) {
        return standard.get(rows.indexOf(row)).get(columns.indexOf(column));
    }
}
