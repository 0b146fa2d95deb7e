package deckline.exporters.picture;

import deckline.content.picture.Picture;
import deckline.content.picture.Sheet;
import java.io.ByteArrayOutputStream;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Packs a picture for lib/picture.lsp: its width and height, and then steps, each a byte that gives a kind and a count.
 * The kinds are chosen so that the deck draws a cell for about the cost of the call that sets it.
 */
public final class PictureBytes {
    /** A step's byte is its kind times this, plus its count. */
    static final int KIND = 64;

    /** The kinds of step. */
    enum Step {
        /** Passes over blank cells. A count of 0 ends the row. */
        SKIP,
        /** One glyph, which follows, that many times. A count of 0 exchanges light and dark from here on. */
        REPEAT,
        /** That many glyphs follow. */
        GLYPHS,
        /** That many bytes follow, each with four cells of half blocks. */
        HALVES
    }

    private static final int MOST = KIND - 1;
    private static final int CELLS_A_BYTE = 4;

    /** A shorter run costs less inside packed half blocks than as a step of its own. */
    private static final int RUN_AMONG_HALVES = 12;

    private static final int RUN_AMONG_GLYPHS = 3;

    private final Sheet sheet;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private boolean inverse;
    private int y;

    private PictureBytes(Sheet sheet) {
        this.sheet = sheet;
    }

    public static byte[] of(Picture picture) {
        return of(Sheet.of(picture));
    }

    public static byte[] of(Sheet sheet) {
        PictureBytes packer = new PictureBytes(sheet);
        packer.out.write(sheet.width());
        packer.out.write(sheet.height());
        for (; packer.y < sheet.height(); packer.y++) {
            packer.row();
        }
        return packer.out.toByteArray();
    }

    private void row() {
        int end = sheet.width();
        while (end > 0 && cell(end - 1) == Sheet.BLANK) {
            end--;
        }
        for (int x = 0; x < end; ) {
            x += step(x, end);
        }
        write(Step.SKIP, 0);
    }

    /** @return the cells that it covers */
    private int step(int x, int end) {
        int run = run(x, end);
        int halves = stretch(x, end, MOST * CELLS_A_BYTE, RUN_AMONG_HALVES, Sheet.HALVES::contains) / CELLS_A_BYTE;
        if (halves < 2 && cell(x) == Sheet.BLANK) {
            write(Step.SKIP, run);
            return run;
        }
        if (inverse != cell(x) >= Sheet.INVERSE) {
            inverse = !inverse;
            write(Step.REPEAT, 0);
        }
        if (halves >= 2) {
            write(Step.HALVES, halves);
            for (int at = x; at < x + halves * CELLS_A_BYTE; at += CELLS_A_BYTE) {
                int first = at;
                out.write(IntStream.range(0, CELLS_A_BYTE)
                        .map(i -> Sheet.HALVES.indexOf(cell(first + i)) << (2 * i))
                        .sum());
            }
            return halves * CELLS_A_BYTE;
        } else if (run >= RUN_AMONG_GLYPHS) {
            write(Step.REPEAT, run);
            out.write(cell(x));
            return run;
        }
        int glyphs = stretch(
                x, end, MOST, RUN_AMONG_GLYPHS, cell -> cell != Sheet.BLANK && inverse == cell >= Sheet.INVERSE);
        write(Step.GLYPHS, glyphs);
        IntStream.range(x, x + glyphs).forEach(at -> out.write(cell(at)));
        return glyphs;
    }

    /** How many cells from here are of one sort, before a run that deserves a step of its own. */
    private int stretch(int from, int end, int most, int longRun, IntPredicate sort) {
        int x = from;
        while (x < end && x - from < most && sort.test(cell(x)) && run(x, end) < longRun) {
            x++;
        }
        return x - from;
    }

    private int run(int from, int end) {
        int x = from;
        while (x < end && x - from < MOST && cell(x) == cell(from)) {
            x++;
        }
        return x - from;
    }

    private int cell(int x) {
        return sheet.get(x, y);
    }

    private void write(Step step, int count) {
        out.write(step.ordinal() * KIND + count);
    }
}
