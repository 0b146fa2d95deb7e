package deckline.psg.stream;

import static java.nio.charset.StandardCharsets.US_ASCII;

import deckline.psg.chip.Ym2149;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Renders a stream as a WAV file: mono, 16 bits, 44.1 kHz. */
public final class Wav {
    private static final int HEADER = 44;

    /** The last 5 ms fade, so that a note cut off by the end does not click. */
    private static final int FADE = Ym2149.SAMPLE_RATE / 200;

    private Wav() {}

    public static byte[] render(RegisterStream stream) {
        int size = (int) (2 * stream.samples());
        ByteBuffer file = ByteBuffer.allocate(HEADER + size).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF".getBytes(US_ASCII)).putInt(HEADER - 8 + size);
        file.put("WAVEfmt ".getBytes(US_ASCII)).putInt(16).putShort((short) 1).putShort((short) 1);
        file.putInt(Ym2149.SAMPLE_RATE).putInt(2 * Ym2149.SAMPLE_RATE);
        file.putShort((short) 2)
                .putShort((short) 16)
                .put("data".getBytes(US_ASCII))
                .putInt(size);
        StreamRenderer renderer = new StreamRenderer(stream);
        float[] block = new float[4096];
        for (int count = renderer.render(block); count > 0; count = renderer.render(block)) {
            for (int i = 0; i < count; i++) {
                int left = file.remaining() / 2;
                file.putShort(Ym2149.pcm(left < FADE ? block[i] * left / FADE : block[i]));
            }
        }
        return file.array();
    }
}
