package deckline.editors.kit.look;

import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** The few strokes that charts are made of. */
public record Pen(GraphicsContext g, Palette palette) {
    private static final double TEXT_SIZE = 11;

    public void box(double x, double y, double width, double height, Color colour) {
        g.setFill(colour);
        g.fillRect(
                Math.rint(x), Math.rint(y), Math.rint(x + width) - Math.rint(x), Math.rint(y + height) - Math.rint(y));
    }

    /** {@code y} is the middle of the line. */
    public void text(String text, double x, double y, TextAlignment alignment, Color colour) {
        g.setFont(Font.font(TEXT_SIZE));
        g.setTextBaseline(VPos.CENTER);
        g.setTextAlign(alignment);
        g.setFill(colour);
        g.fillText(text, x, y);
    }

    public void title(String text) {
        text(text, 0, 7, TextAlignment.LEFT, palette.muted());
    }
}
