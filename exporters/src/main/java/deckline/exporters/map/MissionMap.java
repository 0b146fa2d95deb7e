package deckline.exporters.map;

import deckline.content.picture.Picture;
import deckline.engine.display.Font;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A drawing of a mission that needs no toolkit. Its unit is one of the deck's pixels, so a letter is 8 wide.
 *
 * @param shapes in the order in which they are painted
 * @param areas where each of the mission's places lies
 */
public record MissionMap(int width, int height, List<Shape> shapes, List<Area> areas) {
    /** A part in the drawing. The window's theme, or a picture's palette, gives it a colour. */
    public enum Tone {
        BACKGROUND,
        SURFACE,
        LINE,
        MUTED,
        TEXT,
        ACCENT,
        DANGER,
        GOOD,
        COOL
    }

    public record Bounds(int x, int y, int width, int height) {
        public Bounds inset(int by) {
            return new Bounds(x + by, y + by, width - 2 * by, height - 2 * by);
        }

        public int middleX() {
            return x + width / 2;
        }

        public int middleY() {
            return y + height / 2;
        }

        public boolean contains(double atX, double atY) {
            return atX >= x && atX < x + width && atY >= y && atY < y + height;
        }
    }

    public sealed interface Shape {}

    public record Fill(Bounds bounds, Tone tone) implements Shape {}

    public record Outline(Bounds bounds, Tone tone) implements Shape {}

    /** One line, around its middle. */
    public record Text(int x, int y, String text, Tone tone) implements Shape {}

    /** The lit pixels of a picture, around its middle. */
    public record Art(int x, int y, Picture picture, Tone tone) implements Shape {
        public Bounds bounds() {
            int across = picture.width() * Font.SIZE;
            int down = picture.height() * Font.SIZE;
            return new Bounds(x - across / 2, y - down / 2, across, down);
        }
    }

    /**
     * @param name as it follows "at" in a sentence
     * @param pointer what the mission's editor shows for it
     */
    public record Area(Spot spot, String name, String pointer, Bounds bounds) {}

    public MissionMap {
        shapes = List.copyOf(shapes);
        areas = List.copyOf(areas);
    }

    public Optional<Area> area(@Nullable Spot spot) {
        return areas.stream().filter(area -> area.spot().equals(spot)).findFirst();
    }
}
