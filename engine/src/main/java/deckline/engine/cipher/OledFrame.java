package deckline.engine.cipher;

import deckline.engine.display.CodePage;
import deckline.engine.display.Font;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The OLED at one instant.
 *
 * @param rows status, the current fragment, the previous one and context; each of at most 32 characters
 * @param fade how far the current fragment has faded in, from 0 to 1
 */
public record OledFrame(List<String> rows, double fade) {
    public static final int COLUMNS = Wording.MAX_CHARACTERS;
    public static final int ROWS = 4;
    public static final int ROW_HEIGHT = 16;
    public static final int WIDTH = COLUMNS * Font.SIZE;
    public static final int HEIGHT = ROWS * ROW_HEIGHT;
    public static final int RGB = 0xFFD83A;
    public static final OledFrame BLANK = new OledFrame(List.of("", "", "", ""), 1);

    public OledFrame {
        rows = List.copyOf(rows);
    }

    /** The brightness of a row, counted from 0. */
    public double brightness(int row) {
        return row == 1 ? fade : 1;
    }

    /** The pixels, a bit each: 64 lines of 32 bytes, with the high bit on the left. */
    public byte[] bits(Font font) {
        byte[] bits = new byte[COLUMNS * HEIGHT];
        for (int row = 0; row < ROWS; row++) {
            String text = rows.get(row);
            int top = row * ROW_HEIGHT + (ROW_HEIGHT - Font.SIZE) / 2;
            for (int column = 0; column < Math.min(text.length(), COLUMNS); column++) {
                for (int y = 0; y < Font.SIZE; y++) {
                    bits[(top + y) * COLUMNS + column] = (byte) font.row(text.charAt(column) & 0xFF, y);
                }
            }
        }
        return bits;
    }

    /** What it says, for a screen reader. */
    public String spoken() {
        return rows.stream().map(CodePage::decode).collect(Collectors.joining("\n", "CIPHER-LINE: ", ""));
    }
}
