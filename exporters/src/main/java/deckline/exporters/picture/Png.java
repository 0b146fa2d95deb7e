package deckline.exporters.picture;

import deckline.engine.display.Frame;
import deckline.engine.display.Phosphor;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a frame as a 1024x600 RGB PNG. */
public final class Png {
    private Png() {}

    public static byte[] of(Frame frame, Phosphor phosphor) throws IOException {
        byte[] bits = frame.bits();
        BufferedImage image = new BufferedImage(Frame.WIDTH, Frame.HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (int at = 0; at < Frame.WIDTH * Frame.HEIGHT; at++) {
            if ((bits[at / Byte.SIZE] & (0x80 >> (at % Byte.SIZE))) != 0) {
                image.setRGB(at % Frame.WIDTH, at / Frame.WIDTH, phosphor.rgb());
            }
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            ImageIO.write(image, "png", out);
        }
        return file.toByteArray();
    }
}
