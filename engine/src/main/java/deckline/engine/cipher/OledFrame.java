package deckline.engine.cipher;

import java.util.List;

/**
 * The OLED at one instant.
 *
 * @param rows status, the current fragment, the previous one and context; each of at most 32 characters
 * @param fade how far the current fragment has faded in, from 0 to 1
 */
public record OledFrame(List<String> rows, double fade) {
    public static final int COLUMNS = Wording.MAX_CHARACTERS;
    public static final int ROWS = 4;
    public static final OledFrame BLANK = new OledFrame(List.of("", "", "", ""), 1);

    public OledFrame {
        rows = List.copyOf(rows);
    }

    /** The brightness of a row, counted from 0. */
    public double brightness(int row) {
        return row == 1 ? fade : 1;
    }
}
