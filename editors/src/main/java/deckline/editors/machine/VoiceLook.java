package deckline.editors.machine;

import static deckline.psg.chip.Registers.CHANNELS;

import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Palette;
import deckline.editors.kit.look.Theme;
import deckline.psg.chip.Registers;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** How each voice is drawn. They differ in shape as well as colour: A is square, B is round and C is pointed. */
final class VoiceLook {
    private VoiceLook() {}

    static Color colour(Palette palette, int channel) {
        return List.of(palette.accent(), palette.cool(), palette.good()).get(channel);
    }

    /** Fills a note's shape with the present paint. */
    static void fill(GraphicsContext g, int channel, Rectangle2D box) {
        double x = box.getMinX();
        double y = box.getMinY();
        if (channel == CHANNELS - 1) {
            double neck = box.getMaxX() - Math.min(box.getWidth() / 2, box.getHeight() / 2);
            g.fillPolygon(
                    new double[] {x, neck, box.getMaxX(), neck, x},
                    new double[] {y, y, y + box.getHeight() / 2, box.getMaxY(), box.getMaxY()},
                    5);
        } else {
            double corner = channel == 0 ? 0 : box.getHeight();
            g.fillRoundRect(x, y, box.getWidth(), box.getHeight(), corner, corner);
        }
    }

    /** A small note, for a button. */
    static Node swatch(ObservableValue<Theme> theme, int channel) {
        Drawing swatch = new Drawing("Voice " + Registers.channelName(channel), theme, (g, width, height, palette) -> {
            g.setFill(colour(palette, channel));
            fill(g, channel, new Rectangle2D(0, 0, width, height));
        });
        swatch.setFocusTraversable(false);
        swatch.setMinSize(12, 8);
        swatch.setMaxSize(12, 8);
        return swatch;
    }
}
