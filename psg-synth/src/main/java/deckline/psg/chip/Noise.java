package deckline.psg.chip;

/** The 17-bit shift register, produced up to 64 ticks at a time with one bit for each tick. */
final class Noise {
    private static final int WIDTH = 17;

    /** The feedback taps are 3 apart, so up to 14 shifts can be done as one. */
    private static final int LONGEST_LEAP = 14;

    /** At period * 16 + nibble: the nibble with each bit stretched over one shift's ticks. */
    private static final long[] STRETCHED = stretched();

    private final Divider divider = new Divider();
    private int register = 1;

    Noise() {
        period(1);
    }

    void period(int period) {
        divider.period(2 * Math.max(1, period));
    }

    long advance(int ticks) {
        int at = divider.quietTicks();
        int span = divider.period();
        long bits = -(long) (register & 1) & ((1L << at) - 1);
        for (int ahead = register; at < ticks; at += 4 * span) {
            bits |= STRETCHED[span * 8 + ((ahead >> 1) & 15)] << at;
            ahead = shift(ahead, 4);
        }
        skip(ticks);
        return bits;
    }

    /** Keeps time while no channel listens. */
    void skip(int ticks) {
        for (int left = divider.advance(ticks); left > 0; left -= LONGEST_LEAP) {
            register = shift(register, Math.min(left, LONGEST_LEAP));
        }
    }

    private static int shift(int register, int places) {
        int feedback = (register ^ (register >> 3)) & ((1 << places) - 1);
        return (register >> places) | (feedback << (WIDTH - places));
    }

    private static long[] stretched() {
        long[] table = new long[16 * (Registers.MAX_NOISE_PERIOD + 1)];
        for (int entry = 16; entry < table.length; entry++) {
            int span = 2 * (entry / 16);
            for (int bit = 0; bit < 4 && bit * span < Long.SIZE; bit++) {
                table[entry] |= (((entry >> bit) & 1) * ((1L << span) - 1)) << (bit * span);
            }
        }
        return table;
    }
}
