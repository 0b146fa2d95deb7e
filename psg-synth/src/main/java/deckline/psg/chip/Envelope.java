package deckline.psg.chip;

import static deckline.psg.chip.EnvelopeShape.RAMP;

/** The envelope generator, run up to 64 ticks at a time. */
final class Envelope {
    /** Two ramps, and as many steps again as one run can take. */
    private static final int POSITIONS = 2 * RAMP + Long.SIZE;

    private static final byte[][] LEVELS = levels();

    /** For each period, a bit at every tick that is a multiple of it. */
    private static final long[] PULSES = pulses();

    private final Divider divider = new Divider();
    private byte[] levels = LEVELS[0];
    private boolean repeats;

    /** Steps from the restart to the start of the latest run, within two ramps. */
    private int position;

    private long steps;

    void period(int period) {
        divider.period(period);
    }

    void restart(int shape) {
        divider.clear();
        position = 0;
        steps = 0;
        levels = LEVELS[shape];
        repeats = EnvelopeShape.repeats(shape);
    }

    /** Returns a bit for each tick at which it takes a step. */
    long advance(int ticks) {
        position += Long.bitCount(steps);
        position = repeats ? position & (2 * RAMP - 1) : Math.min(position, RAMP);
        int quiet = divider.quietTicks();
        boolean moves = divider.advance(ticks) > 0 && (repeats || position < RAMP);
        steps = moves ? (PULSES[Math.min(divider.period(), Long.SIZE)] << quiet) & (-1L >>> -ticks) : 0;
        return steps;
    }

    /** The level at one of the ticks just run. */
    int level(int tick) {
        return levels[position + Long.bitCount(steps << ~tick)];
    }

    /** The levels at eight of the ticks just run, a byte for each. */
    long eightLevels(int firstTick) {
        int before = position + Long.bitCount(steps & ((1L << firstTick) - 1));
        // The multiplication makes each byte the sum of those below it, and itself.
        long positions = (Bytes.spread(steps >>> firstTick) + before) * Bytes.ONES;
        long second = (repeats ? positions >>> 5 : (positions >>> 5) | (positions >>> 6)) & Bytes.ONES;
        long first = second ^ Bytes.ONES;
        long slope = (repeats ? Bytes.ONES : first) * (RAMP - 1);
        return (positions & slope) ^ (first * levels[0] + second * levels[RAMP]);
    }

    private static byte[][] levels() {
        byte[][] table = new byte[16][POSITIONS];
        for (int shape = 0; shape < table.length; shape++) {
            for (int step = 0; step < POSITIONS; step++) {
                table[shape][step] = (byte) EnvelopeShape.level(shape, step);
            }
        }
        return table;
    }

    private static long[] pulses() {
        long[] table = new long[Long.SIZE + 1];
        for (int period = 1; period <= Long.SIZE; period++) {
            for (int tick = 0; tick < Long.SIZE; tick += period) {
                table[period] |= 1L << tick;
            }
        }
        return table;
    }
}
