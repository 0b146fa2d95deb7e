package deckline.preview.sound;

import deckline.psg.chip.EnvelopeShape;
import deckline.psg.chip.Registers;
import deckline.psg.chip.Ym2149;
import deckline.psg.stream.RegisterWrite;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the sound instruments show: registers and writes in words, and where a scope should start. */
public final class Readings {
    private static final List<String> REGISTER_NAMES = List.of(
            "A fine",
            "A coarse",
            "B fine",
            "B coarse",
            "C fine",
            "C coarse",
            "noise",
            "mixer",
            "A volume",
            "B volume",
            "C volume",
            "env fine",
            "env coarse",
            "env shape");

    private Readings() {}

    /** All fourteen registers, grouped by what they set: their numbers, their values in hex, and their meaning. */
    public static List<String> decode(int[] registers, int clock) {
        List<String> lines = new ArrayList<>();
        for (int channel = 0; channel < Registers.CHANNELS; channel++) {
            int period = Registers.tonePeriod(registers, channel);
            int volume = registers[Registers.VOLUME + channel];
            lines.add(format(
                    "R%d-%d,%-2d %03X %02X  %s %s, %s",
                    2 * channel,
                    2 * channel + 1,
                    Registers.VOLUME + channel,
                    period,
                    volume,
                    Registers.channelName(channel),
                    hertz(Registers.hertz(clock, period)),
                    volume < Registers.USE_ENVELOPE ? "vol " + volume : "envelope"));
        }
        int noise = registers[Registers.NOISE_PERIOD];
        int envelope = Registers.envelopePeriod(registers);
        int shape = registers[Registers.ENVELOPE_SHAPE];
        lines.add(format("R6      %02X      noise %s", noise, hertz(Registers.hertz(clock, noise))));
        lines.add(format(
                "R7      %02X      tone %s noise %s",
                registers[Registers.MIXER],
                open(channel -> Registers.toneOn(registers, channel)),
                open(channel -> Registers.noiseOn(registers, channel))));
        lines.add(format("R11-12  %04X    ramp %.4f s", envelope, Registers.rampSeconds(clock, envelope)));
        lines.add(format("R13     %02X      %s", shape, EnvelopeShape.describe(shape)));
        return lines;
    }

    public static String describe(RegisterWrite write) {
        return format(
                "%7.3f R%-2d %02X %s",
                (double) write.sample() / Ym2149.SAMPLE_RATE,
                write.register(),
                write.value(),
                REGISTER_NAMES.get(write.register()));
    }

    /** The latest rise from nothing that leaves {@code shown} samples after it, so that a steady wave stands still. */
    public static int trigger(float[] trace, int shown) {
        for (int i = trace.length - shown; i > 0; i--) {
            if (trace[i - 1] == 0 && trace[i] > 0) {
                return i - 1;
            }
        }
        return trace.length - shown;
    }

    private static String open(IntPredicate isOpen) {
        return IntStream.range(0, Registers.CHANNELS)
                .mapToObj(channel -> isOpen.test(channel) ? Registers.channelName(channel) : "-")
                .collect(Collectors.joining());
    }

    private static String hertz(double hertz) {
        return hertz < 10_000 ? format("%.1f Hz", hertz) : format("%.1f kHz", hertz / 1000);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
