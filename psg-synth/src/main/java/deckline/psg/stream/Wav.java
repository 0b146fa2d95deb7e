package deckline.psg.stream;

import static java.nio.charset.StandardCharsets.US_ASCII;

import deckline.psg.chip.Ym2149;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Renders a stream as a WAV file: mono, 16 bits, 44.1 kHz. */
public final class Wav {
    private static final int HEADER = 44;
    private static final int BLOCK = 16_384;

    /** The last 5 ms fade, so that a note cut off by the end does not click. */
    private static final int FADE = Ym2149.SAMPLE_RATE / 200;

    private Wav() {}

    /** Block by block, since an hour is over 300 MB. */
    public static void write(RegisterStream stream, OutputStream out) throws IOException {
        int size = (int) (2 * stream.samples());
        ByteBuffer file = ByteBuffer.allocate(HEADER).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF".getBytes(US_ASCII)).putInt(HEADER - 8 + size);
        file.put("WAVEfmt ".getBytes(US_ASCII)).putInt(16).putShort((short) 1).putShort((short) 1);
        file.putInt(Ym2149.SAMPLE_RATE).putInt(2 * Ym2149.SAMPLE_RATE);
        file.putShort((short) 2)
                .putShort((short) 16)
                .put("data".getBytes(US_ASCII))
                .putInt(size);
        out.write(file.array());
        StreamRenderer renderer = new StreamRenderer(stream);
        float[] block = new float[BLOCK];
        byte[] bytes = new byte[2 * BLOCK];
        long left = stream.samples();
        for (int count = renderer.render(block); count > 0; count = renderer.render(block)) {
            for (int i = (int) Math.min(count, Math.max(0, left - FADE + 1)); i < count; i++) {
                block[i] = block[i] * (float) (left - i) / FADE;
            }
            encode(block, count, bytes);
            out.write(bytes, 0, 2 * count);
            left -= count;
        }
    }

    private static void encode(float[] samples, int count, byte[] bytes) {
        for (int i = 0; i < count; i++) {
            short pcm = Ym2149.pcm(samples[i]);
            bytes[2 * i] = (byte) pcm;
            bytes[2 * i + 1] = (byte) (pcm >> Byte.SIZE);
        }
    }
}
