package deckline.games.takezo.scenario;

import deckline.content.json.AsText;
import java.util.Locale;
import java.util.regex.Pattern;

/** A cell of the board, written as its row's letter and its column's number, such as C3. Both count from 0 here. */
@AsText
public record Square(int row, int column) {
    private static final Pattern NAME = Pattern.compile("[A-Z][1-9][0-9]?");

    /** @throws IllegalArgumentException if the text is not a letter and a number */
    public static Square parse(String text) {
        String name = text.strip().toUpperCase(Locale.ROOT);
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException(
                    "\"" + text + "\" is not a cell; write the row's letter and then the column's number, such as C3");
        }
        return new Square(name.charAt(0) - 'A', Integer.parseInt(name.substring(1)) - 1);
    }

    public boolean isOn(int size) {
        return row >= 0 && row < size && column >= 0 && column < size;
    }

    @Override
    public String toString() {
        return (char) ('A' + row) + Integer.toString(column + 1);
    }
}
