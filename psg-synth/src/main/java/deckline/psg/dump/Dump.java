package deckline.psg.dump;

import deckline.psg.chip.Registers;
import deckline.psg.stream.RegisterStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.OptionalLong;
import java.util.zip.GZIPInputStream;

/**
 * A tune as register writes, with what its file says about it.
 *
 * @param format such as "YM6" or "VGM 1.51"
 * @param ay whether it was made for an AY-3-8910, which has the YM2149's registers and a coarser envelope
 * @param loop the sample that the tune goes back to
 * @param leftOut what the file holds that the stream does not, each as a phrase
 */
public record Dump(
        String format, boolean ay, Tags tags, RegisterStream stream, OptionalLong loop, List<String> leftOut) {
    public static final int MAX_BYTES = 64 << 20;

    /** Any of these may be empty. */
    public record Tags(String title, String author, String comment) {
        static final Tags NONE = new Tags("", "", "");
    }

    public Dump {
        leftOut = List.copyOf(leftOut);
    }

    /** Something that the studio played, ready to be written. */
    public static Dump of(String title, RegisterStream stream) {
        return new Dump("", false, new Tags(title, "", "Deckline Studio"), stream, OptionalLong.empty(), List.of());
    }

    /**
     * Reads YM (packed or not), VGM, VGZ or PSG, going by the content and not the name.
     *
     * @throws BadDumpException if it is none of them, is damaged, or is past a limit
     */
    public static Dump read(byte[] file) {
        byte[] bytes =
                Lha.wraps(file) ? Lha.unpack(file) : Cursor.startsWith(file, 0, "\u001F\u008B") ? gunzip(file) : file;
        if (bytes.length > MAX_BYTES) {
            throw BadDumpException.tooLarge();
        } else if (Cursor.startsWith(bytes, 0, "Vgm ")) {
            return new VgmReader(bytes).read();
        } else if (Cursor.startsWith(bytes, 0, "PSG\u001A")) {
            return new PsgReader(bytes).read();
        } else if (Cursor.startsWith(bytes, 0, "YM") || Cursor.startsWith(bytes, 0, "MIX1")) {
            return new YmReader(bytes).read();
        }
        throw new BadDumpException(
                bytes.length == 0 ? "the file is empty" : "it is not a YM, VGM, VGZ or PSG register dump");
    }

    /** A stretch of the tune, which begins by setting every register as it then stood. */
    public Dump cut(long from, long samples) {
        int[] registers = new int[Registers.COUNT];
        int next = stream.applyBefore(from + 1, registers);
        RegisterStream.Recorder recorder = new RegisterStream.Recorder();
        for (int register = 0; register < Registers.COUNT; register++) {
            recorder.write(0, register, registers[register]);
        }
        for (; next < stream.size() && stream.sample(next) < from + samples; next++) {
            recorder.write(stream.sample(next) - from, stream.register(next), stream.value(next));
        }
        RegisterStream part = recorder.stream(stream.clock(), Math.min(samples, stream.samples() - from));
        return new Dump(format, ay, tags, part, OptionalLong.empty(), leftOut);
    }

    private static byte[] gunzip(byte[] file) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(file), 1 << 16)) {
            return in.readNBytes(MAX_BYTES + 1);
        } catch (EOFException e) {
            throw BadDumpException.truncated("its gzip data", file.length);
        } catch (IOException e) {
            throw new BadDumpException("its gzip data is damaged: " + e.getMessage());
        }
    }
}
