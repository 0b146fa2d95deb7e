package deckline.psg.dump;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import deckline.psg.stream.RegisterStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Writes VGM 1.51, which keeps every write at its own sample. */
final class VgmWriter {
    private static final int HEADER = 0x80;
    private static final int SHORT_WAIT = 0x70;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final long loopSample;
    private long now;
    private int loopAt;

    private VgmWriter(long loopSample) {
        this.loopSample = loopSample;
    }

    static byte[] write(Dump dump) {
        long loop = dump.loop().orElse(Long.MAX_VALUE);
        return new VgmWriter(loop < dump.stream().samples() ? loop : Long.MAX_VALUE).file(dump);
    }

    static byte[] gzip(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream zip = new GZIPOutputStream(packed)) {
            zip.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    private byte[] file(Dump dump) {
        RegisterStream stream = dump.stream();
        out.writeBytes(new byte[HEADER]);
        for (int i = 0; i < stream.size(); i++) {
            advanceTo(stream.sample(i));
            out.write(VgmReader.WRITE);
            out.write(stream.register(i));
            out.write(stream.value(i));
        }
        advanceTo(stream.samples());
        out.write(VgmReader.END);
        int tagsAt = out.size();
        out.writeBytes(tags(dump.tags()));

        ByteBuffer file = ByteBuffer.wrap(out.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
        file.put("Vgm ".getBytes(US_ASCII)).putInt(VgmReader.VERSION, 0x151);
        point(file, VgmReader.END_POINTER, file.capacity());
        point(file, VgmReader.TAGS_POINTER, tagsAt);
        point(file, VgmReader.DATA_POINTER, HEADER);
        if (loopAt > 0) {
            point(file, VgmReader.LOOP_POINTER, loopAt);
            file.putInt(VgmReader.LOOP_SAMPLES, (int) (stream.samples() - loopSample));
        }
        file.putInt(VgmReader.TOTAL_SAMPLES, (int) stream.samples()).putInt(VgmReader.CLOCK, stream.clock());
        return file.put(VgmReader.CHIP_TYPE, (byte) (dump.ay() ? 0 : VgmReader.YM_FAMILY))
                .put(VgmReader.CHIP_FLAGS, (byte) 1)
                .array();
    }

    private void advanceTo(long sample) {
        if (loopAt == 0 && sample >= loopSample) {
            waitUntil(loopSample);
            loopAt = out.size();
        }
        waitUntil(sample);
    }

    private void waitUntil(long sample) {
        while (now < sample) {
            int wait = (int) Math.min(0xFFFF, sample - now);
            if (wait <= 16) {
                out.write(SHORT_WAIT + wait - 1);
            } else {
                out.write(VgmReader.WAIT);
                out.write(wait);
                out.write(wait >> 8);
            }
            now += wait;
        }
    }

    private static byte[] tags(Dump.Tags tags) {
        byte[] text = Stream.of(tags.title(), "", "", "", "", "", tags.author(), "", "", "", tags.comment())
                .map(tag -> tag.replace('\0', ' ') + '\0')
                .collect(Collectors.joining())
                .getBytes(UTF_16LE);
        ByteBuffer block = ByteBuffer.allocate(12 + text.length).order(ByteOrder.LITTLE_ENDIAN);
        return block.put("Gd3 ".getBytes(US_ASCII))
                .putInt(0x100)
                .putInt(text.length)
                .put(text)
                .array();
    }

    private static void point(ByteBuffer file, int field, int target) {
        file.putInt(field, target - field);
    }
}
