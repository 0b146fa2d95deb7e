package deckline.games.takezo.editor;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.picture.Picture;
import deckline.content.picture.PictureSlot;
import deckline.content.picture.Sheet;
import deckline.engine.display.Font;
import deckline.games.takezo.scenario.Takezo;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** The kinds of unit that the project's game has, with the icons that the deck shows for them. */
final class Roster {
    /** An icon's edge, in the deck's pixels. */
    private static final int EDGE = 3 * Font.SIZE;

    /** Icons are drawn with half blocks, of which this many lie along an edge. */
    private static final int HALVES = 6;

    private record Inked(String type, Color ink) {}

    private final Game game;
    private final Map<String, String> words;
    private final String fontFile;
    private final Map<String, Picture> pictures;
    private final Map<Inked, Image> icons = new HashMap<>();

    Roster(Game game, Cart cart, Project project) {
        pictures = pictures(game, cart, project);
        this.game = game;
        words = cart.words();
        fontFile = project.profile().display().font();
    }

    boolean isOf(Game other, Cart cart, Project project) {
        return game.equals(other)
                && words.equals(cart.words())
                && pictures.equals(pictures(game, cart, project))
                && fontFile.equals(project.profile().display().font());
    }

    private static Map<String, Picture> pictures(Game game, Cart cart, Project project) {
        return game.figures().pictures().stream()
                .collect(Collectors.toMap(PictureSlot::key, slot -> cart.picture(project, slot)));
    }

    List<String> types() {
        return game.figures().keys(Takezo.UNITS);
    }

    String name(String type) {
        return name(Takezo.UNITS, type);
    }

    String synergy(String key) {
        return name(Takezo.SYNERGIES, key);
    }

    /** As the cart has it. One that the game lacks goes by its key. */
    private String name(String table, String key) {
        return game.figures()
                .row(table, key)
                .map(row -> row.reworded(table, words).name())
                .orElse(key);
    }

    String shortName(String type) {
        String name = words.getOrDefault(
                Takezo.UNITS + "." + type + ".tag", name(type).toUpperCase(Locale.ROOT));
        return name.substring(0, Math.min(3, name.length()));
    }

    /** Paints an icon at the largest size, up to the given one, at which half a character is a whole number of pixels. */
    void paint(GraphicsContext g, String type, Point2D centre, double size, Color ink) {
        double edge = HALVES * Math.max(1, Math.floor(size / HALVES));
        g.setImageSmoothing(edge < EDGE);
        g.drawImage(
                icons.computeIfAbsent(new Inked(type, ink), this::render),
                Math.rint(centre.getX() - edge / 2),
                Math.rint(centre.getY() - edge / 2),
                edge,
                edge);
        g.setImageSmoothing(true);
    }

    /** A type that the game lacks is a question mark. */
    private Image render(Inked icon) {
        Sheet drawn = Sheet.of(pictures.getOrDefault(icon.type() + "-icon", Picture.ofLines("", List.of("?"))));
        Sheet sheet = drawn.part((drawn.width() - 3) / 2, (drawn.height() - 3) / 2, 3, 3);
        Font font = Font.orStandard(fontFile);
        WritableImage image = new WritableImage(EDGE, EDGE);
        for (int y = 0; y < EDGE; y++) {
            for (int x = 0; x < EDGE; x++) {
                if (sheet.isLit(font, x, y)) {
                    image.getPixelWriter().setColor(x, y, icon.ink());
                }
            }
        }
        return image;
    }
}
