package deckline.psg.chip;

import static deckline.psg.chip.Registers.CHANNELS;

/**
 * The chip's digital half: registers, generators, gates and DACs, exact to the tick.
 *
 * <p>No counter is stepped tick by tick. Each generator gives a word of ticks at once; the words
 * are combined into one byte a tick (three gates, then the envelope's level), which indexes a table
 * of summed DAC outputs.
 */
final class Mixer {
    static final int MOST_TICKS = Long.SIZE;

    /** The YM2149's DAC, in ten-thousandths of full scale, as measured for ayumi. */
    private static final int[] DAC = {
        0, 0, 47, 77, 110, 140, 170, 200, 244, 297, 351, 404, 485, 583, 681, 778, 925, 1111, 1297, 1485, 1767, 2116,
        2464, 2811, 3337, 4004, 4674, 5344, 6352, 7580, 8799, 10_000
    };

    /** Each byte with its bits moved to the low bits of eight bytes. */
    private static final long[] SPREAD = spread();

    private final int[] registers = new int[Registers.COUNT];
    private final Tone[] tones = {new Tone(), new Tone(), new Tone()};
    private final Noise noise = new Noise();
    private final Envelope envelope = new Envelope();
    private final long[] envelopeWords = new long[MOST_TICKS / 8];
    private final double[] sums = new double[256];
    private boolean sumsAreStale;
    private boolean envelopeIsHeard;
    private int muted;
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
        return output(channel, lastTick);
    }

    /** Writes the summed output of the next ticks: a multiple of 8, up to {@link #MOST_TICKS}. */
    void advance(double[] out, int from, int ticks) {
        if (sumsAreStale) {
            sumOutputs();
        }
        long hiss = -1;
        if ((~registers[Registers.MIXER] & 0b111_000) == 0) {
            noise.skip(ticks);
        } else {
            hiss = noise.advance(ticks);
        }
        if (envelopeIsHeard) {
            envelope.advance(envelopeWords, ticks / 8);
        } else {
            envelope.skip(ticks);
        }
        long a = gate(0, ticks, hiss);
        long b = gate(1, ticks, hiss);
        long c = gate(2, ticks, hiss);
        long heard = envelopeIsHeard ? -1 : 0;
        long eight = 0;
        for (int tick = 0; tick < ticks; tick += 8) {
            eight = SPREAD[(int) (a >>> tick) & 255]
                    | (SPREAD[(int) (b >>> tick) & 255] << 1)
                    | (SPREAD[(int) (c >>> tick) & 255] << 2)
                    | ((envelopeWords[tick >> 3] & heard) << 3);
            for (int i = 0; i < 8; i++) {
                out[from + tick + i] = sums[(int) (eight >>> (8 * i)) & 255];
            }
        }
        lastTick = (int) (eight >>> 56);
    }

    private long gate(int channel, int ticks, long hiss) {
        int off = registers[Registers.MIXER] >> channel;
        return (tones[channel].advance(ticks) | -(long) (off & 1)) & (hiss | -(long) ((off >> 3) & 1));
    }

    private void sumOutputs() {
        int volumes = 0;
        for (int channel = 0; channel < CHANNELS; channel++) {
            volumes |= registers[Registers.VOLUME + channel];
        }
        envelopeIsHeard = (volumes & Registers.USE_ENVELOPE) != 0;
        for (int tick = 0; tick < (envelopeIsHeard ? sums.length : 8); tick++) {
            sums[tick] = output(0, tick) + output(1, tick) + output(2, tick);
        }
        sumsAreStale = false;
    }

    private double output(int channel, int tick) {
        int volume = registers[Registers.VOLUME + channel];
        int level = (volume & Registers.USE_ENVELOPE) != 0 ? tick >> 3 : 2 * volume + 1;
        return (((tick & ~muted) >> channel) & 1) * DAC[level] * 1e-4;
    }

    private static long[] spread() {
        long[] table = new long[256];
        for (int bits = 1; bits < table.length; bits++) {
            table[bits] = (table[bits >> 1] << 8) | (bits & 1);
        }
        return table;
    }
}
