package deckline.exporters.picture;

import deckline.engine.cipher.OledFrame;
import deckline.engine.display.Frame;
import deckline.engine.display.Phosphor;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What the deck shows at one moment.
 *
 * @param oled null to leave it out. It goes under the screen, at twice its size
 */
public record Still(Frame frame, @Nullable OledFrame oled) {
    private static final int SCALE = 2;
    private static final int MARGIN = 12;

    /** A fragment that is still fading in is shown whole. */
    public Still {
        oled = oled == null ? null : new OledFrame(oled.rows(), 1);
    }

    int height() {
        return Frame.HEIGHT + (oled == null ? 0 : 2 * MARGIN + SCALE * OledFrame.HEIGHT);
    }

    /** Black, the screen's colour and the OLED's. */
    static int[] colours(Phosphor phosphor) {
        return new int[] {0, phosphor.rgb(), OledFrame.RGB};
    }

    /** The index among {@link #colours} of a pixel of {@link #bits}. */
    static int colourAt(byte[] bits, int at) {
        return (bits[at / Byte.SIZE] & (0x80 >> (at % Byte.SIZE))) == 0 ? 0 : at < Frame.WIDTH * Frame.HEIGHT ? 1 : 2;
    }

    /** As a frame's, with the OLED's lines after the screen's. */
    byte[] bits() {
        byte[] bits = Arrays.copyOf(frame.bits(), Frame.COLUMNS * height());
        if (oled != null) {
            byte[] small = oled.bits(frame.font());
            int width = SCALE * OledFrame.WIDTH;
            int height = SCALE * OledFrame.HEIGHT;
            int edge = MARGIN / 2;
            for (int y = -edge; y < height + edge; y++) {
                for (int x = -edge; x < width + edge; x++) {
                    boolean border = x == -edge || y == -edge || x == width + edge - 1 || y == height + edge - 1;
                    boolean inside = x >= 0 && y >= 0 && x < width && y < height;
                    if (border || (inside && colourAt(small, y / SCALE * OledFrame.WIDTH + x / SCALE) != 0)) {
                        int at = (Frame.HEIGHT + MARGIN + y) * Frame.WIDTH + (Frame.WIDTH - width) / 2 + x;
                        bits[at / Byte.SIZE] |= (byte) (0x80 >> (at % Byte.SIZE));
                    }
                }
            }
        }
        return bits;
    }
}
