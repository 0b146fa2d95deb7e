package deckline.exporters.picture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import deckline.engine.display.Frame;
import deckline.engine.display.Phosphor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes a frame as a 1024x600 RGB PNG. ImageIO would do it too, but takes longer to start than a cart does to run. */
public final class Png {
    private static final String SIGNATURE = "89504E470D0A1A0A";
    private static final byte TRUE_COLOUR = 2;

    private Png() {}

    public static byte[] of(Frame frame, Phosphor phosphor) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(HexFormat.of().parseHex(SIGNATURE));
        ByteBuffer header = ByteBuffer.allocate(13).putInt(Frame.WIDTH).putInt(Frame.HEIGHT);
        chunk(file, "IHDR", header.put((byte) Byte.SIZE).put(TRUE_COLOUR).array());
        chunk(file, "IDAT", pixels(frame.bits(), phosphor.rgb()));
        chunk(file, "IEND", new byte[0]);
        return file.toByteArray();
    }

    private static byte[] pixels(byte[] bits, int rgb) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            for (int y = 0; y < Frame.HEIGHT; y++) {
                // A line starts with its filter type: 0, for none.
                byte[] line = new byte[1 + 3 * Frame.WIDTH];
                for (int x = 0; x < Frame.WIDTH; x++) {
                    if ((bits[y * Frame.COLUMNS + x / Byte.SIZE] & (0x80 >> (x % Byte.SIZE))) != 0) {
                        line[1 + 3 * x] = (byte) (rgb >> 16);
                        line[2 + 3 * x] = (byte) (rgb >> 8);
                        line[3 + 3 * x] = (byte) rgb;
                    }
                }
                out.write(line);
            }
        }
        return packed.toByteArray();
    }

    private static void chunk(OutputStream file, String type, byte[] data) throws IOException {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12)
                .putInt(data.length)
                .put(type.getBytes(US_ASCII))
                .put(data);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), Integer.BYTES, type.length() + data.length);
        file.write(chunk.putInt((int) crc.getValue()).array());
    }
}
