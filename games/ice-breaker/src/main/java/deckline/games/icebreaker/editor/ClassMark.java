package deckline.games.icebreaker.editor;

import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Palette;
import deckline.editors.kit.look.Theme;
import deckline.games.icebreaker.map.ChainMapper;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/**
 * The emblem of each class of ICE. They differ in shape, so that none is known by its colour alone. A class that a project
 * adds has its initial in a hexagon.
 */
final class ClassMark {
    private ClassMark() {}

    static Color colour(String ice, Palette palette) {
        return palette.of(ChainMapper.tone(ice));
    }

    static Node icon(String ice, ObservableValue<Theme> theme) {
        Drawing mark = new Drawing(
                ice,
                theme,
                (g, width, height, palette) -> paint(g, ice, new Point2D(width / 2, height / 2), 6.5, palette));
        mark.setFocusTraversable(false);
        mark.setMouseTransparent(true);
        mark.setPrefSize(16, 16);
        mark.setMinSize(16, 16);
        mark.setMaxSize(16, 16);
        return mark;
    }

    static void paint(GraphicsContext g, String ice, Point2D centre, double radius, Palette palette) {
        g.save();
        g.translate(centre.getX(), centre.getY());
        g.scale(radius, radius);
        g.setLineWidth(Math.max(0.17, 1.2 / radius));
        g.setLineJoin(StrokeLineJoin.ROUND);
        g.setLineCap(StrokeLineCap.ROUND);
        g.setStroke(colour(ice, palette));
        g.setFill(colour(ice, palette));
        switch (ice) {
            case "junk" -> g.strokeRoundRect(-0.7, -0.7, 1.4, 1.4, 0.5, 0.5);
            case "red" -> {
                g.strokePolygon(new double[] {0, 0.95, -0.95}, new double[] {-0.85, 0.75, 0.75}, 3);
                g.fillOval(-0.2, 0, 0.4, 0.4);
            }
            case "hunter" -> {
                g.strokeOval(-0.68, -0.68, 1.36, 1.36);
                for (int arm = 0; arm < 4; arm++) {
                    g.strokeLine(0.35, 0, 1, 0);
                    g.rotate(90);
                }
            }
            case "black" -> {
                g.fillPolygon(new double[] {0, 1.08, 0, -1.08}, new double[] {-1.08, 0, 1.08, 0}, 4);
                g.setFill(palette.background());
                g.fillOval(-0.16, -0.5, 0.32, 1);
            }
            default -> {
                g.strokePolygon(
                        new double[] {0, 0.92, 0.92, 0, -0.92, -0.92},
                        new double[] {-1.05, -0.52, 0.52, 1.05, 0.52, -0.52},
                        6);
                g.scale(1 / radius, 1 / radius);
                g.setFont(Font.font(null, FontWeight.BOLD, radius * 1.1));
                g.setTextAlign(TextAlignment.CENTER);
                g.setTextBaseline(VPos.CENTER);
                g.fillText(ice.isEmpty() ? "" : ice.substring(0, 1).toUpperCase(Locale.ROOT), 0, 0);
            }
        }
        g.restore();
    }
}
