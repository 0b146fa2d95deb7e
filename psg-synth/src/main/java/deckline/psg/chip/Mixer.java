package deckline.psg.chip;

import static deckline.psg.chip.Registers.CHANNELS;

/**
 * The chip's digital half: registers, generators, gates and DACs, exact to the tick.
 *
 * <p>No counter is stepped tick by tick. Each generator gives up to 64 ticks at once, as the bits of a word, and only
 * the ticks at which something audible changes are looked at.
 */
final class Mixer {
    static final int MOST_TICKS = Long.SIZE;

    /** The YM2149's DAC, in ten-thousandths of full scale, as measured for ayumi. */
    private static final int[] DAC = {
        0, 0, 47, 77, 110, 140, 170, 200, 244, 297, 351, 404, 485, 583, 681, 778, 925, 1111, 1297, 1485, 1767, 2116,
        2464, 2811, 3337, 4004, 4674, 5344, 6352, 7580, 8799, 10_000
    };

    private static final double DAC_UNIT = 1e-4;

    private final int[] registers = new int[Registers.COUNT];
    private final Tone[] tones = {new Tone(), new Tone(), new Tone()};
    private final Noise noise = new Noise();
    private final Envelope envelope = new Envelope();

    /** The summed output for each set of inputs: three gates in the low bits, then the envelope's level. */
    private final double[] sums = new double[256];

    private boolean sumsAreStale;

    // Sets of channels.
    private int muted;
    private int audible;
    private int enveloped;

    // Each channel's gate, over the ticks just run.
    private long a;
    private long b;
    private long c;
    private int lastTick;

    int read(int register) {
        return registers[register];
    }

    void write(int register, int value) {
        int masked = Registers.mask(register, value);
        sumsAreStale |= Registers.isVolume(register) && registers[register] != masked;
        registers[register] = masked;
        switch (register) {
            case 0, 1, 2, 3, 4, 5 -> tones[register / 2].period(Registers.tonePeriod(registers, register / 2));
            case Registers.NOISE_PERIOD -> noise.period(masked);
            case Registers.ENVELOPE_PERIOD, Registers.ENVELOPE_PERIOD + 1 ->
                envelope.period(Registers.envelopePeriod(registers));
            case Registers.ENVELOPE_SHAPE -> envelope.restart(masked);
            default -> {}
        }
    }

    void mute(int channels) {
        sumsAreStale |= muted != channels;
        muted = channels;
    }

    /** What the channel gave on the latest tick, from 0 to 1. */
    double level(int channel) {
        return output(channel, inputs(lastTick)) * DAC_UNIT;
    }

    /**
     * Runs 1 to {@link #MOST_TICKS} ticks. Returns a bit for each at which the output may have changed, and puts the
     * sum of the three channels at those ticks into {@code out}.
     */
    long advance(int ticks, double[] out) {
        if (sumsAreStale) {
            sumOutputs();
        }
        long hiss = -1;
        if (((~registers[Registers.MIXER] >> CHANNELS) & audible) == 0) {
            noise.skip(ticks);
        } else {
            hiss = noise.advance(ticks);
        }
        a = gate(0, ticks, hiss);
        b = gate(1, ticks, hiss);
        c = gate(2, ticks, hiss);
        long changes = 1 | (a ^ (a << 1)) | (b ^ (b << 1)) | (c ^ (c << 1));
        long listening = (a & all(enveloped)) | (b & all(enveloped >> 1)) | (c & all(enveloped >> 2));
        changes |= envelope.advance(ticks) & listening;
        lastTick = ticks - 1;
        changes &= -1L >>> -ticks;
        if (3 * Long.bitCount(changes) > ticks + 8) {
            sumEveryTick(ticks, out);
        } else {
            for (long left = changes; left != 0; left &= left - 1) {
                int tick = Long.numberOfTrailingZeros(left);
                out[tick] = sums[inputs(tick)];
            }
        }
        return changes;
    }

    /** Where edges are dense it is quicker to lay the inputs out eight ticks at a time, a byte for each. */
    private void sumEveryTick(int ticks, double[] out) {
        for (int tick = 0; tick < ticks; tick += 8) {
            long eight = Bytes.spread(a >>> tick) | (Bytes.spread(b >>> tick) << 1) | (Bytes.spread(c >>> tick) << 2);
            eight |= enveloped == 0 ? 0 : envelope.eightLevels(tick) << CHANNELS;
            for (int i = 0; i < 8; i++) {
                out[tick + i] = sums[(int) (eight >>> (8 * i)) & 0xFF];
            }
        }
    }

    private int inputs(int tick) {
        int gates = (int) (((a >>> tick) & 1) | (((b >>> tick) & 1) << 1) | (((c >>> tick) & 1) << 2));
        return enveloped == 0 ? gates : gates | (envelope.level(tick) << CHANNELS);
    }

    private long gate(int channel, int ticks, long hiss) {
        int off = registers[Registers.MIXER] >> channel;
        return (tones[channel].advance(ticks) | all(off)) & (hiss | all(off >> CHANNELS)) & all(audible >> channel);
    }

    /** The low bit, in every place. */
    private static long all(int bit) {
        return -(long) (bit & 1);
    }

    private void sumOutputs() {
        audible = 0;
        enveloped = 0;
        for (int channel = 0; channel < CHANNELS; channel++) {
            int volume = registers[Registers.VOLUME + channel];
            audible |= (volume == 0 ? 0 : 1 << channel) & ~muted;
            enveloped |= volume < Registers.USE_ENVELOPE ? 0 : 1 << channel;
        }
        for (int inputs = 0; inputs < (enveloped == 0 ? 1 << CHANNELS : sums.length); inputs++) {
            sums[inputs] = (output(0, inputs) + output(1, inputs) + output(2, inputs)) * DAC_UNIT;
        }
        sumsAreStale = false;
    }

    private int output(int channel, int inputs) {
        int volume = registers[Registers.VOLUME + channel];
        int level = volume < Registers.USE_ENVELOPE ? 2 * volume + 1 : inputs >> CHANNELS;
        return ((inputs >> channel) & 1) * DAC[level];
    }
}
