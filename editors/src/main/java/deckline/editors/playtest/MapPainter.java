package deckline.editors.playtest;

import deckline.content.picture.Sheet;
import deckline.editors.kit.look.Palette;
import deckline.editors.kit.look.Pen;
import deckline.exporters.map.MissionMap;
import deckline.exporters.map.MissionMap.Area;
import deckline.exporters.map.MissionMap.Art;
import deckline.exporters.map.MissionMap.Bounds;
import deckline.exporters.map.MissionMap.Fill;
import deckline.exporters.map.MissionMap.Outline;
import deckline.exporters.map.MissionMap.Shape;
import deckline.exporters.map.MissionMap.Text;
import deckline.exporters.map.Spot;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** Paints a mission's map as large as fits, and figures on its places. */
record MapPainter(GraphicsContext g, Palette palette, MissionMap map, Fit fit) {
    private static final double LETTER = 11;
    private static final double FIGURE = 11;

    /** Where a map lies in a drawing. */
    record Fit(double left, double top, double scale) {
        private static final double MARGIN = 8;
        private static final double LARGEST = 2;

        static Fit of(MissionMap map, double width, double height) {
            double scale = Math.max(
                    0.05,
                    Math.min(
                            LARGEST,
                            Math.min((width - 2 * MARGIN) / map.width(), (height - 2 * MARGIN) / map.height())));
            return new Fit(
                    Math.rint((width - scale * map.width()) / 2),
                    Math.rint((height - scale * map.height()) / 2),
                    scale);
        }

        double x(double x) {
            return Math.rint(left + scale * x);
        }

        double y(double y) {
            return Math.rint(top + scale * y);
        }

        Optional<Area> areaAt(MissionMap map, double x, double y) {
            return map.areas().stream()
                    .filter(area -> area.bounds().contains((x - left) / scale, (y - top) / scale))
                    .findFirst();
        }
    }

    void ground(deckline.engine.display.Font glyphs) {
        for (Shape shape : map.shapes()) {
            if (shape instanceof Fill fill) {
                fill(fill.bounds(), palette.of(fill.tone()));
            } else if (shape instanceof Outline outline) {
                outline(outline.bounds(), palette.of(outline.tone()), 1);
            } else if (shape instanceof Text text) {
                write(
                        text.text(),
                        fit.x(text.x()),
                        fit.y(text.y()),
                        Math.min(13, Math.max(8, LETTER * fit.scale())),
                        palette.of(text.tone()));
            } else if (shape instanceof Art art) {
                art(art, glyphs);
            }
        }
    }

    /** The deeper the colour, the more often. */
    void heat(Map<Spot, Integer> counts, Color colour) {
        int most = counts.values().stream().max(Integer::compare).orElse(1);
        each(counts, (box, count) -> fill(box, Palette.faded(colour, 0.12 + 0.26 * count / most)));
    }

    /** Testers' figures are solid, at the top right of their places. */
    void testers(Map<Spot, Integer> counts, Color colour) {
        each(
                counts,
                (box, count) -> tag(
                        count.toString(),
                        fit.x(box.x() + box.width()) - width(count.toString()),
                        fit.y(box.y()),
                        colour,
                        palette.background()));
    }

    /** The bots' are plain, at the bottom left. */
    void bots(Map<Spot, Integer> percents) {
        each(
                percents,
                (box, percent) -> tag(
                        percent + "%",
                        fit.x(box.x()),
                        fit.y(box.y() + box.height()) - FIGURE - 1,
                        Palette.faded(palette.background(), 0.85),
                        palette.cool()));
    }

    /** A turned corner, at the bottom right. */
    void notes(Map<Spot, Integer> counts) {
        g.setFill(palette.text());
        each(counts, (box, count) -> {
            double x = fit.x(box.x() + box.width());
            double y = fit.y(box.y() + box.height());
            double size = Math.max(6, 8 * fit.scale());
            g.fillPolygon(new double[] {x, x, x - size}, new double[] {y - size, y, y}, 3);
        });
    }

    void outline(Bounds box, Color colour, double width) {
        g.setStroke(colour);
        g.setLineWidth(width);
        g.strokeRect(
                fit.x(box.x()) + width / 2,
                fit.y(box.y()) + width / 2,
                fit.x(box.x() + box.width()) - fit.x(box.x()) - width,
                fit.y(box.y() + box.height()) - fit.y(box.y()) - width);
    }

    private void each(Map<Spot, Integer> counts, BiConsumer<Bounds, Integer> paint) {
        map.areas()
                .forEach(area -> Optional.ofNullable(counts.get(area.spot()))
                        .ifPresent(count -> paint.accept(area.bounds(), count)));
    }

    private void tag(String text, double x, double y, Color paper, Color ink) {
        g.setFill(paper);
        g.fillRect(x, y, width(text), FIGURE + 1);
        write(text, x + width(text) / 2, y + (FIGURE + 1) / 2, FIGURE - 1, ink);
    }

    private static double width(String figure) {
        return 7.0 * figure.length() + 4;
    }

    private void fill(Bounds box, Color colour) {
        new Pen(g, palette)
                .box(
                        fit.x(box.x()),
                        fit.y(box.y()),
                        fit.x(box.x() + box.width()) - fit.x(box.x()),
                        fit.y(box.y() + box.height()) - fit.y(box.y()),
                        colour);
    }

    private void write(String text, double x, double y, double size, Color colour) {
        g.setFont(Font.font(null, FontWeight.BOLD, Math.rint(size)));
        g.setTextAlign(TextAlignment.CENTER);
        g.setTextBaseline(VPos.CENTER);
        g.setFill(colour);
        g.fillText(text, x, y);
    }

    private void art(Art art, deckline.engine.display.Font glyphs) {
        Bounds box = art.bounds();
        Sheet sheet = Sheet.of(art.picture());
        WritableImage image = new WritableImage(Math.max(1, box.width()), Math.max(1, box.height()));
        for (int at = 0; at < box.width() * box.height(); at++) {
            if (sheet.isLit(glyphs, at % box.width(), at / box.width())) {
                image.getPixelWriter().setColor(at % box.width(), at / box.width(), palette.of(art.tone()));
            }
        }
        g.drawImage(
                image,
                fit.x(box.x()),
                fit.y(box.y()),
                Math.rint(box.width() * fit.scale()),
                Math.rint(box.height() * fit.scale()));
    }
}
