package deckline.editors.picture;

import deckline.content.picture.Sheet;
import deckline.engine.display.CodePage;
import deckline.exporters.picture.Lettering;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What the tools draw with: half blocks, or one cell. It works on dots, which are half blocks or cells accordingly.
 *
 * @param cell as a {@link Sheet} holds it, or {@link #HALF_BLOCK}
 * @param erases whether it takes away what it would draw
 */
record Brush(int cell, boolean erases) {
    static final int HALF_BLOCK = -1;

    private static final List<String> FRAMES = List.of(CodePage.encode("┌┐└┘─│"), CodePage.encode("╔╗╚╝═║"));

    /** A half block of a picture. */
    record Spot(int x, int line) {
        int y() {
            return Math.floorDiv(line, 2);
        }
    }

    private int down(Spot spot) {
        return cell == HALF_BLOCK ? spot.line() : spot.y();
    }

    private void dot(Sheet sheet, int x, int down) {
        if (cell == HALF_BLOCK) {
            sheet.setHalf(x, down, !erases);
        } else {
            sheet.set(x, down, erases ? Sheet.BLANK : cell);
        }
    }

    void line(Sheet sheet, Spot from, Spot to) {
        int across = to.x() - from.x();
        int fall = down(to) - down(from);
        int steps = Math.max(1, Math.max(Math.abs(across), Math.abs(fall)));
        for (int i = 0; i <= steps; i++) {
            dot(
                    sheet,
                    from.x() + Math.round(across * i / (float) steps),
                    down(from) + Math.round(fall * i / (float) steps));
        }
    }

    void box(Sheet sheet, Spot from, Spot to, boolean filled) {
        int left = Math.min(from.x(), to.x());
        int right = Math.max(from.x(), to.x());
        int top = Math.min(down(from), down(to));
        int bottom = Math.max(down(from), down(to));
        String frame = FRAMES.stream()
                .filter(glyphs -> !filled && cell >= 0 && glyphs.indexOf(cell % Sheet.INVERSE) >= 0)
                .findFirst()
                .orElse("");
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                boolean side = x == left || x == right;
                boolean end = y == top || y == bottom;
                if (!frame.isEmpty() && (side || end)) {
                    int part = side && end ? (x == left ? 0 : 1) + (y == top ? 0 : 2) : end ? 4 : 5;
                    new Brush(cell - cell % Sheet.INVERSE + frame.charAt(part), erases).dot(sheet, x, y);
                } else if (filled || side || end) {
                    dot(sheet, x, y);
                }
            }
        }
    }

    /** The area is found by half blocks, so that any outline holds the fill. A glyph goes in the cells that it covers whole. */
    void fill(Sheet sheet, Spot from) {
        int like = sheet.half(from.x(), from.line());
        Set<Spot> area = new HashSet<>();
        Deque<Spot> waiting = new ArrayDeque<>(List.of(from));
        while (!waiting.isEmpty()) {
            Spot at = waiting.pop();
            if (at.x() >= 0
                    && at.x() < sheet.width()
                    && at.line() >= 0
                    && at.y() < sheet.height()
                    && sheet.half(at.x(), at.line()) == like
                    && area.add(at)) {
                waiting.addAll(List.of(
                        new Spot(at.x() - 1, at.line()),
                        new Spot(at.x() + 1, at.line()),
                        new Spot(at.x(), at.line() - 1),
                        new Spot(at.x(), at.line() + 1)));
            }
        }
        area.stream()
                .filter(at -> cell == HALF_BLOCK || area.contains(new Spot(at.x(), at.line() ^ 1)))
                .forEach(at -> dot(sheet, at.x(), down(at)));
    }

    /** @param scale that of the large lettering, or 0 for the deck's own letters */
    void text(Sheet sheet, Spot at, String text, int scale) {
        if (scale > 0) {
            Lettering.draw(sheet, at.x(), at.line(), scale, !erases, text);
            return;
        }
        String codes = CodePage.encode(text);
        for (int i = 0; i < codes.length(); i++) {
            sheet.set(at.x() + i, at.y(), codes.charAt(i) + (erases ? Sheet.INVERSE : 0));
        }
    }
}
