package deckline.exporters.picture;

import deckline.engine.display.Frame;
import deckline.engine.display.Phosphor;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes RGB PNG files. */
public final class Png {
    private Png() {}

    /** The screen alone, at 1024x600. */
    public static byte[] of(Frame frame, Phosphor phosphor) throws IOException {
        return of(new Still(frame, null), phosphor);
    }

    public static byte[] of(Still still, Phosphor phosphor) throws IOException {
        byte[] bits = still.bits();
        int[] colours = Still.colours(phosphor);
        BufferedImage image = new BufferedImage(Frame.WIDTH, still.height(), BufferedImage.TYPE_INT_RGB);
        for (int at = 0; at < Frame.WIDTH * still.height(); at++) {
            int colour = Still.colourAt(bits, at);
            if (colour != 0) {
                image.setRGB(at % Frame.WIDTH, at / Frame.WIDTH, colours[colour]);
            }
        }
        return of(image);
    }

    static byte[] of(BufferedImage image) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            ImageIO.write(image, "png", out);
        }
        return file.toByteArray();
    }
}
