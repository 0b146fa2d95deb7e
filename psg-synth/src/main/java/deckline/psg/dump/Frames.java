package deckline.psg.dump;

import static deckline.psg.chip.Registers.ENVELOPE_PERIOD;
import static deckline.psg.chip.Registers.ENVELOPE_SHAPE;
import static deckline.psg.chip.Registers.NOISE_PERIOD;

import deckline.psg.chip.Registers;
import deckline.psg.chip.Ym2149;
import deckline.psg.stream.RegisterStream;

/** A stream seen one frame at a time, as the formats and tracks that have no finer time see it. */
public final class Frames {
    private final RegisterStream stream;
    private final long from;
    private final double samplesPerFrame;
    private final int[] registers = new int[Registers.COUNT];
    private int next;
    private int frame;
    private boolean struck;

    /** Starts before the frame at sample {@code from}. */
    public Frames(RegisterStream stream, long from, double framesPerSecond) {
        this.stream = stream;
        this.from = from;
        this.samplesPerFrame = Ym2149.SAMPLE_RATE / framesPerSecond;
    }

    static int count(long samples, int framesPerSecond) {
        return (int) Math.round((double) samples * framesPerSecond / Ym2149.SAMPLE_RATE);
    }

    /** Whether every write falls on a frame, give or take a sample of rounding. */
    static boolean fit(RegisterStream stream, int framesPerSecond) {
        for (int i = 0; i < stream.size(); i++) {
            long sample = stream.sample(i);
            if (Math.abs(sample - Streams.sampleOf(count(sample, framesPerSecond), framesPerSecond)) > 2) {
                return false;
            }
        }
        return true;
    }

    /** Moves to the next frame, taking in each write that is nearer to it than to a later one. */
    public void advance() {
        double end = from + (frame++ + 0.5) * samplesPerFrame;
        struck = false;
        for (; next < stream.size() && stream.sample(next) < end; next++) {
            registers[stream.register(next)] = stream.value(next);
            struck |= stream.register(next) == ENVELOPE_SHAPE;
        }
    }

    /** Whether the envelope was restarted in this frame. */
    public boolean struck() {
        return struck;
    }

    /** The registers that give this frame's pitches and times on a chip with another clock. */
    public int[] registers(int clock) {
        int[] tuned = registers.clone();
        if (clock != stream.clock()) {
            double ratio = (double) clock / stream.clock();
            for (int channel = 0; channel < Registers.CHANNELS; channel++) {
                setPair(
                        tuned,
                        2 * channel,
                        scale(Registers.tonePeriod(registers, channel), ratio, Registers.MAX_TONE_PERIOD));
            }
            tuned[NOISE_PERIOD] = scale(registers[NOISE_PERIOD], ratio, Registers.MAX_NOISE_PERIOD);
            setPair(
                    tuned,
                    ENVELOPE_PERIOD,
                    scale(Registers.envelopePeriod(registers), ratio, Registers.MAX_ENVELOPE_PERIOD));
        }
        return tuned;
    }

    private static int scale(int period, double ratio, int most) {
        return (int) Math.min(most, Math.round(period * ratio));
    }

    private static void setPair(int[] registers, int low, int value) {
        registers[low] = value & 0xFF;
        registers[low + 1] = value >> 8;
    }
}
