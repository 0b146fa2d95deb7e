package deckline.content.picture;

import deckline.engine.display.CodePage;
import deckline.engine.display.Font;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;

/**
 * A picture while it is being drawn on. A cell is a code of the deck's font, plus {@link #INVERSE} if it is dark on light.
 * A half block's line counts two to a row. Whatever falls outside the sheet is left out.
 */
public final class Sheet {
    public static final int BLANK = ' ';
    public static final int INVERSE = 0x100;
    public static final char FULL = '█';

    /** The cell for each pair of half blocks: 1 is the upper one, and 2 the lower. */
    public static final List<Integer> HALVES =
            CodePage.encode(" ▀▄█").chars().boxed().toList();

    private static final String ACROSS = CodePage.encode("▌▐◀▶←→┌┐└┘├┤╔╗╚╝╠╣()[]{}<>/\\");
    private static final String DOWN = CodePage.encode("▀▄▲▼↑↓┌└┐┘┬┴╔╚╗╝╦╩/\\");

    private final int width;
    private final int height;
    private final int[] cells;

    public Sheet(int width, int height) {
        this.width = Math.max(1, Math.min(Picture.WIDEST, width));
        this.height = Math.max(1, Math.min(Picture.TALLEST, height));
        cells = new int[this.width * this.height];
        Arrays.fill(cells, BLANK);
    }

    public static Sheet of(Picture picture) {
        Sheet sheet = new Sheet(picture.width(), picture.height());
        for (int y = 0; y < Math.min(sheet.height, picture.height()); y++) {
            String codes = CodePage.encode(picture.rows().get(y));
            String marks = y < picture.inverse().size() ? picture.inverse().get(y) : "";
            for (int x = 0; x < sheet.width; x++) {
                sheet.set(
                        x,
                        y,
                        (x < codes.length() ? codes.charAt(x) : BLANK) + (marks.startsWith("#", x) ? INVERSE : 0));
            }
        }
        return sheet;
    }

    public Picture picture(String name) {
        List<String> inverse = lines(cell -> cell >= INVERSE ? '#' : ' ');
        while (!inverse.isEmpty() && inverse.get(inverse.size() - 1).isEmpty()) {
            inverse.remove(inverse.size() - 1);
        }
        return new Picture(
                name,
                width,
                lines(cell -> cell % INVERSE == HALVES.get(3) ? FULL : CodePage.character(cell % INVERSE)),
                inverse);
    }

    private List<String> lines(IntUnaryOperator character) {
        List<String> lines = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            StringBuilder line = new StringBuilder();
            Arrays.stream(cells, y * width, (y + 1) * width).map(character).forEach(line::appendCodePoint);
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    private boolean holds(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    public int get(int x, int y) {
        return holds(x, y) ? cells[y * width + x] : BLANK;
    }

    public void set(int x, int y, int cell) {
        if (holds(x, y)) {
            cells[y * width + x] = cell;
        }
    }

    /** Whether one of the deck's pixels is lit. */
    public boolean isLit(Font font, int x, int y) {
        int cell = get(x / Font.SIZE, y / Font.SIZE);
        return ((font.row(cell % INVERSE, y % Font.SIZE) << (x % Font.SIZE) & 0x80) != 0) != (cell >= INVERSE);
    }

    /** Lights or clears a half block. It replaces any other glyph in its cell. */
    public void setHalf(int x, int line, boolean lit) {
        int y = Math.floorDiv(line, 2);
        int both = Math.max(0, HALVES.indexOf(get(x, y)));
        int bit = 1 << Math.floorMod(line, 2);
        set(x, y, HALVES.get(lit ? both | bit : both & ~bit));
    }

    /** 1 for a lit half block, 0 for a dark one, and the cell itself if it holds some other glyph. */
    public int half(int x, int line) {
        int cell = get(x, line / 2);
        int both = HALVES.indexOf(cell);
        return both < 0 ? cell + 2 : both >> (line % 2) & 1;
    }

    /** A copy of a part, which may reach past the edges. */
    public Sheet part(int left, int top, int across, int down) {
        Sheet part = new Sheet(across, down);
        part.each((x, y) -> part.set(x, y, get(left + x, top + y)));
        return part;
    }

    /** Lays another sheet on this one. Its blank cells let this one show through. */
    public void lay(Sheet other, int left, int top) {
        other.each((x, y) -> {
            if (other.get(x, y) != BLANK) {
                set(left + x, top + y, other.get(x, y));
            }
        });
    }

    public void clear(int left, int top, int across, int down) {
        new Sheet(across, down).each((x, y) -> set(left + x, top + y, BLANK));
    }

    /** Turned over from left to right, or else from top to bottom. A glyph that has a mirror image becomes that. */
    public Sheet mirrored(boolean across) {
        String pairs = across ? ACROSS : DOWN;
        Sheet turned = new Sheet(width, height);
        each((x, y) -> {
            int cell = across ? get(width - 1 - x, y) : get(x, height - 1 - y);
            int at = pairs.indexOf(cell % INVERSE);
            turned.set(x, y, at < 0 ? cell : cell - cell % INVERSE + pairs.charAt(at ^ 1));
        });
        return turned;
    }

    private void each(BiConsumer<Integer, Integer> cell) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                cell.accept(x, y);
            }
        }
    }
}
