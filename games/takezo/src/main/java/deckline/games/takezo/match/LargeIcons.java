package deckline.games.takezo.match;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.game.Figures;
import deckline.content.picture.Sheet;
import deckline.engine.display.CodePage;
import deckline.exporters.picture.PictureBytes;
import deckline.linker.Data;
import java.util.Map;
import java.util.stream.IntStream;

/** The units' icons at twice their size, moved half a cell so that they are centred in seven columns. */
final class LargeIcons {
    private static final int SMALL = 3;
    private static final int WIDTH = 2 * SMALL + 1;

    /** Each block glyph, by the quarters that it lights: 1 and 2 are the upper ones, 4 and 8 the lower, the left first. */
    private static final Map<Integer, Integer> QUARTERS = Map.of(
            CodePage.code(' '),
            0,
            CodePage.code('▀'),
            3,
            CodePage.code('▄'),
            12,
            CodePage.code('▌'),
            5,
            CodePage.code('▐'),
            10,
            CodePage.code('█'),
            15);

    private static final String SIDES = CodePage.encode(" ▌▐█");

    private LargeIcons() {}

    static Data of(Project project, Cart cart) {
        Figures figures = cart.rules(project).figures();
        return Data.of(figures.keys("unit").stream()
                .flatMap(unit ->
                        figures.pictures().stream().filter(slot -> slot.key().equals(unit + "-icon")))
                .map(slot -> Data.of(PictureBytes.of(enlarged(Sheet.of(cart.picture(project, slot))))))
                .toList());
    }

    /** Only blocks can be doubled. An icon with any other glyph keeps its size. */
    private static Sheet enlarged(Sheet drawn) {
        Sheet icon = drawn.part((drawn.width() - SMALL) / 2, (drawn.height() - SMALL) / 2, SMALL, SMALL);
        Sheet large = new Sheet(WIDTH, 2 * SMALL);
        if (!IntStream.range(0, SMALL * SMALL).allMatch(i -> QUARTERS.containsKey(icon.get(i % SMALL, i / SMALL)))) {
            large.lay(icon, 2, 1);
            return large;
        }
        for (int y = 0; y < large.height(); y++) {
            for (int x = 0; x < WIDTH; x++) {
                large.set(x, y, SIDES.charAt(quarter(icon, x - 1, y) + 2 * quarter(icon, x, y)));
            }
        }
        return large;
    }

    /** 1 if the quarter is lit. Both coordinates count half cells. */
    private static int quarter(Sheet icon, int x, int y) {
        return QUARTERS.getOrDefault(icon.get(Math.floorDiv(x, 2), y / 2), 0) >> (Math.floorMod(x, 2) + 2 * (y % 2))
                & 1;
    }
}
