package deckline.psg.dump;

import static deckline.psg.chip.Registers.ENVELOPE_SHAPE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import deckline.psg.chip.Registers;
import deckline.psg.chip.Ym2149;
import deckline.psg.stream.RegisterSink;
import deckline.psg.stream.RegisterStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads an unpacked YM3, YM3b, YM5 or YM6 file: every register, for every frame. */
final class YmReader {
    /** In R13, it means that the envelope is left alone. */
    static final int NO_WRITE = 0xFF;

    /** What an Atari's timers can do between frames, in the order of YM6's codes. */
    private enum Effect {
        SID("SID voice"),
        DRUM("digidrums"),
        SINE_SID("sine SID"),
        SYNC_BUZZER("sync-buzzer");

        private final String label;

        Effect(String label) {
            this.label = label;
        }
    }

    private final byte[] bytes;
    private final String tag;
    private final Set<Effect> effects = EnumSet.noneOf(Effect.class);
    private int frames;
    private int start;
    private boolean interleaved = true;
    private int framesPerSecond = 50;

    YmReader(byte[] bytes) {
        this.bytes = bytes;
        tag = new String(bytes, 0, new Cursor(bytes, 4, "the YM header").at(), ISO_8859_1);
    }

    Dump read() {
        return switch (tag) {
            case "YM3!", "YM3b" -> readBare();
            case "YM5!", "YM6!" -> readTagged();
            case "YM2!" -> throw refused("YM2, which needs drum samples that are not in the file");
            case "YM4!" -> throw refused("YM4, a short-lived layout");
            case "YMT1", "YMT2", "MIX1" -> throw refused(tag + ", which holds samples and not register writes");
            default -> throw refused("of no YM version that is known");
        };
    }

    private static BadDumpException refused(String what) {
        return new BadDumpException("it is " + what + "; the studio reads YM3, YM3b, YM5 and YM6");
    }

    private Dump readBare() {
        boolean loops = tag.equals("YM3b");
        start = 4;
        int size = bytes.length - start - (loops ? 4 : 0);
        // With no frame count, a cut file shows only by not dividing evenly.
        if (size < 0 || size % Registers.COUNT != 0) {
            throw BadDumpException.truncated("its frames", bytes.length);
        }
        frames = size / Registers.COUNT;
        long loop = loops ? new Cursor(bytes, bytes.length - 4L, "the loop frame").little(4) : 0;
        return dump(Ym2149.DEFAULT_CLOCK, Dump.Tags.NONE, loop);
    }

    private Dump readTagged() {
        Cursor in = new Cursor(bytes, 12, "the YM header");
        long count = in.big(4);
        interleaved = (in.big(4) & 1) != 0;
        long drums = in.big(2);
        long clock = in.big(4);
        framesPerSecond = (int) in.big(2);
        long loop = in.big(4);
        in.skip(in.big(2));
        if (!Cursor.startsWith(bytes, 4, "LeOnArD!") || framesPerSecond == 0) {
            throw new BadDumpException("its YM header is damaged: "
                    + (framesPerSecond == 0 ? "the frame rate is 0" : "the signature is missing"));
        }
        for (int drum = 0; drum < drums; drum++) {
            in.skip(in.big(4));
        }
        Dump.Tags tags = new Dump.Tags(in.text(ISO_8859_1, 1), in.text(ISO_8859_1, 1), in.text(ISO_8859_1, 1));
        if (16 * count > in.left()) {
            throw BadDumpException.truncated("its " + count + " frames", bytes.length);
        }
        start = in.at();
        frames = (int) count;
        return dump(clock, tags, loop);
    }

    private Dump dump(long clock, Dump.Tags tags, long loop) {
        Streams.checkLength(Streams.sampleOf(frames, framesPerSecond));
        RegisterStream stream = Streams.collect(clock, this::play);
        List<String> leftOut = new ArrayList<>();
        if (!effects.isEmpty()) {
            leftOut.add(effects.stream()
                    .map(effect -> effect.label)
                    .collect(Collectors.joining(", ", "Atari timer effects (", ")")));
        }
        OptionalLong loopSample = OptionalLong.of(Streams.sampleOf(loop < frames ? loop : 0, framesPerSecond));
        return new Dump(tag.replace("!", ""), false, tags, stream, loopSample, leftOut);
    }

    private long play(RegisterSink sink) {
        int[] last = new int[Registers.COUNT];
        Arrays.fill(last, -1);
        for (int frame = 0; frame < frames; frame++) {
            long sample = Streams.sampleOf(frame, framesPerSecond);
            int drumming = tag.startsWith("YM3") ? 0 : drumVolume(frame, 1) | drumVolume(frame, 3);
            for (int register = 0; register < Registers.COUNT; register++) {
                int raw = value(frame, register);
                int value = ((drumming >> register) & 1) != 0 ? 0 : Registers.mask(register, raw);
                if (register == ENVELOPE_SHAPE ? raw != NO_WRITE : value != last[register]) {
                    sink.write(sample, register, value);
                    last[register] = value;
                }
            }
        }
        return Streams.sampleOf(frames, framesPerSecond);
    }

    /** Notes the effect in a register's spare bits. At a drum, returns the bit of the volume that is a sample number. */
    private int drumVolume(int frame, int register) {
        int value = value(frame, register);
        int channel = ((value >> 4) & 3) - 1;
        if (channel < 0) {
            return 0;
        }
        Effect effect = tag.equals("YM6!") ? Effect.values()[value >> 6] : register == 1 ? Effect.SID : Effect.DRUM;
        effects.add(effect);
        return effect == Effect.DRUM ? 1 << (Registers.VOLUME + channel) : 0;
    }

    private int value(int frame, int register) {
        return bytes[start + (interleaved ? register * frames + frame : frame * 16 + register)] & 0xFF;
    }
}
