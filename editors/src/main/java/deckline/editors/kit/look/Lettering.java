package deckline.editors.kit.look;

import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** Text on a canvas, cut short with an ellipsis where it would not fit. */
public final class Lettering {
    private Lettering() {}

    public static double width(String text, double size) {
        Text node = new Text(text);
        node.setFont(Font.font(size));
        return node.getLayoutBounds().getWidth();
    }

    public static void draw(GraphicsContext g, String text, double size, Color colour, Point2D at, double room) {
        // No letter is wider than its size, so short text need not be measured.
        double width = text.length() * size <= room ? 0 : width(text, size);
        // The canvas squeezes what is only a little too wide.
        int kept = width <= 1.12 * room ? text.length() : (int) (text.length() * room / width) - 1;
        if (kept > 0) {
            g.setFont(Font.font(size));
            g.setFill(colour);
            g.fillText(kept == text.length() ? text : text.substring(0, kept) + "…", at.getX(), at.getY(), room);
        }
    }
}
