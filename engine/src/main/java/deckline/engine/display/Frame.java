package deckline.engine.display;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The main display at one instant. Immutable, so it can cross threads. */
public final class Frame {
    public static final int COLUMNS = 128;
    public static final int ROWS = 75;
    public static final int WIDTH = COLUMNS * Font.SIZE;
    public static final int HEIGHT = ROWS * Font.SIZE;
    public static final Frame BLANK = new Frame(new char[COLUMNS * ROWS], Font.STANDARD, true);

    // A cell is its code in the low byte, and these bits.
    static final int FOREGROUND = 0x100;
    static final int BACKGROUND = 0x200;
    static final int UPPER_HALF = 0x400;
    static final int LOWER_HALF = 0x800;
    static final int HALVES = UPPER_HALF | LOWER_HALF;

    private final char[] cells;
    private final Font font;
    private final boolean halfBlocksOnTop;

    Frame(char[] cells, Font font, boolean halfBlocksOnTop) {
        this.cells = cells;
        this.font = font;
        this.halfBlocksOnTop = halfBlocksOnTop;
    }

    public Font font() {
        return font;
    }

    /** A cell's code, plus 0x100 and 0x200 for a lit foreground and background, and 0x400 and 0x800 for its half blocks. */
    public int cell(int column, int row) {
        return cells[row * COLUMNS + column];
    }

    /** The 75 rows, a character a cell. Half blocks show where the cell under them is blank. */
    public List<String> text() {
        List<String> rows = new ArrayList<>(ROWS);
        char[] line = new char[COLUMNS];
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                int cell = cells[row * COLUMNS + column];
                line[column] = isBlank(cell) ? " ▀▄█".charAt((cell & HALVES) / UPPER_HALF) : CodePage.character(cell);
            }
            rows.add(new String(line));
        }
        return rows;
    }

    /** The pixels, a bit each: 600 lines of 128 bytes, with the high bit on the left. */
    public byte[] bits() {
        byte[] bits = new byte[COLUMNS * HEIGHT];
        for (int at = 0; at < cells.length; at++) {
            int cell = cells[at];
            int ink = (cell & FOREGROUND) != 0 ? 0xFF : 0;
            int paper = (cell & BACKGROUND) != 0 ? 0xFF : 0;
            int halves = halfBlocksOnTop || isBlank(cell) ? cell : 0;
            int top = at / COLUMNS * Font.SIZE * COLUMNS + at % COLUMNS;
            for (int y = 0; y < Font.SIZE; y++) {
                int glyph = font.row(cell & 0xFF, y);
                boolean covered = (halves & (y < Font.SIZE / 2 ? UPPER_HALF : LOWER_HALF)) != 0;
                bits[top + y * COLUMNS] = (byte) (covered ? 0xFF : (glyph & ink) | (~glyph & paper));
            }
        }
        return bits;
    }

    private static boolean isBlank(int cell) {
        return CodePage.character(cell) == ' ';
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Frame frame && Arrays.equals(cells, frame.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }

    @Override
    public String toString() {
        return String.join("\n", text());
    }
}
