package deckline.editors.kit.look;

import deckline.exporters.map.MissionMap;
import java.util.Arrays;
import javafx.scene.paint.Color;

/**
 * The colours of a drawing, in the current theme. No meaning may rest on colour alone: pair it with a shape or a word.
 *
 * @param background behind everything
 * @param surface a panel or board on the background
 * @param raised a piece, node or card on a surface
 * @param line outlines and grids
 * @param accent amber: the selection, and whatever is live
 * @param onAccent text on a fill of the accent
 * @param cool a second hue, for when two sides must be told apart
 */
public record Palette(
        Color background,
        Color surface,
        Color raised,
        Color line,
        Color text,
        Color muted,
        Color accent,
        Color onAccent,
        Color danger,
        Color good,
        Color cool) {

    static Palette of(String inOrder) {
        Color[] c = Arrays.stream(inOrder.split(" ")).map(Color::web).toArray(Color[]::new);
        return new Palette(c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7], c[8], c[9], c[10]);
    }

    public Color of(MissionMap.Tone tone) {
        return switch (tone) {
            case BACKGROUND -> background;
            case SURFACE -> raised;
            case LINE -> line;
            case MUTED -> muted;
            case TEXT -> text;
            case ACCENT -> accent;
            case DANGER -> danger;
            case GOOD -> good;
            case COOL -> cool;
        };
    }

    /** The colour, letting some of what is beneath show through. */
    public static Color faded(Color colour, double opacity) {
        return colour.deriveColor(0, 1, 1, opacity);
    }
}
