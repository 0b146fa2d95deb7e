package deckline.psg.chip;

import static deckline.psg.chip.EnvelopeShape.RAMP;

/** The envelope generator, produced eight ticks at a time with one byte for each tick. */
final class Envelope {
    private static final long BYTES = 0x0101010101010101L;
    private static final long LEVELS = (RAMP - 1) * BYTES;

    /** At period * 16 + quiet ticks, both capped at 8: the steps taken so far, at each tick. */
    private static final long[] STEPS = steps();

    private final Divider divider = new Divider();

    /** Steps since the restart, within two ramps. */
    private int position;

    private boolean repeats;

    // A level is (position & slope) ^ origin. The second ramp flips these bits of each.
    private long origin;
    private long originChange;
    private long slopeChange;

    Envelope() {
        restart(0);
    }

    void period(int period) {
        divider.period(period);
    }

    void restart(int shape) {
        divider.clear();
        position = 0;
        repeats = EnvelopeShape.repeats(shape);
        origin = EnvelopeShape.level(shape, 0) * BYTES;
        originChange = origin ^ (EnvelopeShape.level(shape, RAMP) * BYTES);
        slopeChange = repeats ? 0 : LEVELS;
    }

    /** Fills the first {@code count} words with the levels of the next {@code 8 * count} ticks. */
    void advance(long[] words, int count) {
        int period = divider.period();
        int row = Math.min(period, 8) * 16;
        int quiet = divider.quietTicks();
        int at = position;
        for (int word = 0; word < count; word++) {
            long steps = STEPS[row + Math.min(quiet, 8)];
            long positions = at * BYTES + steps;
            long second = ((positions >>> 5) & BYTES) * (RAMP - 1);
            words[word] = (positions & (LEVELS ^ (slopeChange & second))) ^ origin ^ (originChange & second);
            int taken = (int) (steps >>> 56);
            quiet += taken * period - 8;
            at = wrap(at + taken);
        }
        skip(8 * count);
    }

    /** Keeps time while no channel listens. */
    void skip(int ticks) {
        position = wrap(position + divider.advance(ticks));
    }

    private int wrap(int steps) {
        return repeats ? steps & (2 * RAMP - 1) : Math.min(steps, RAMP);
    }

    private static long[] steps() {
        long[] table = new long[16 * 9];
        for (int period = 1; period <= 8; period++) {
            for (int quiet = 0; quiet < 8; quiet++) {
                for (int tick = quiet; tick < 8; tick++) {
                    table[period * 16 + quiet] |= (long) ((tick - quiet) / period + 1) << (8 * tick);
                }
            }
        }
        return table;
    }
}
