package deckline.editors.level;

import deckline.content.game.Definition;
import deckline.content.game.Level;
import deckline.editors.kit.look.Palette;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** A game's tiles, as the editor paints and draws them. */
record TileSet(Definition.Grid grid) {
    /** Hues this far apart stay distinct however many tiles there are. */
    private static final double HUE_STEP = 137.5;

    char empty() {
        return grid.glyphs().charAt(0);
    }

    Optional<Map.Entry<String, Definition.Tile>> withGlyph(char glyph) {
        return grid.tiles().entrySet().stream()
                .filter(tile -> tile.getValue().glyph().charAt(0) == glyph)
                .findFirst();
    }

    /** The level with a tile in each of the chosen cells. A tile that a level has only one of moves there. */
    Level painted(Level level, BiPredicate<Integer, Integer> chosen, char glyph) {
        boolean moves = isSingle(glyph);
        return level.withGrid(level.width(), level.height(), (x, y) -> {
            char there = level.at(x, y, empty());
            return chosen.test(x, y) ? glyph : moves && there == glyph ? empty() : there;
        });
    }

    boolean isSingle(char glyph) {
        return withGlyph(glyph)
                .filter(tile -> Objects.equals(tile.getValue().most(), 1))
                .isPresent();
    }

    /** A tile is told by its glyph, and by whether it is filled. Its colour only helps. */
    void draw(GraphicsContext g, Palette palette, char glyph, double x, double y, double size) {
        g.setFill(palette.surface());
        g.fillRect(x, y, size - 1, size - 1);
        if (glyph == empty()) {
            return;
        }
        Definition.Tile tile = withGlyph(glyph).map(Map.Entry::getValue).orElse(null);
        Color colour = tile == null ? palette.danger() : colour(palette, glyph);
        double inset = size / 8;
        if (tile != null && tile.solid()) {
            g.setFill(Palette.faded(colour, 0.5));
            g.fillRect(x, y, size - 1, size - 1);
        } else {
            g.setStroke(colour);
            g.setLineWidth(Math.max(1, size / 20));
            g.strokeOval(x + inset, y + inset, size - 1 - 2 * inset, size - 1 - 2 * inset);
        }
        g.setFill(palette.text());
        g.setFont(Font.font(size / 2));
        g.setTextAlign(TextAlignment.CENTER);
        g.setTextBaseline(VPos.CENTER);
        g.fillText(String.valueOf(glyph), x + (size - 1) / 2, y + (size - 1) / 2);
    }

    /** A letter has one hue in both cases, so that a key and its door can be made to match. */
    private Color colour(Palette palette, char glyph) {
        int place = grid.glyphs().toLowerCase(Locale.ROOT).indexOf(Character.toLowerCase(glyph));
        return Character.isLetter(glyph)
                ? palette.cool().deriveColor(place * HUE_STEP, 1, 1, 1)
                : isSingle(glyph) ? palette.accent() : palette.muted();
    }
}
