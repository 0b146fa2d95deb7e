package deckline.psg.chip;

/** A square wave, produced up to 64 ticks at a time with one bit for each tick. */
final class Tone {
    /** For each period: that many ones, that many zeros, and so on, from the low bit. */
    private static final long[] SQUARES = squares();

    private final Divider divider = new Divider();
    private long level;

    void period(int period) {
        divider.period(period);
    }

    long advance(int ticks) {
        int quiet = divider.quietTicks();
        int flips = divider.advance(ticks);
        if (flips == 0) {
            return level;
        }
        long bits = level ^ (SQUARES[Math.min(divider.period(), Long.SIZE)] << quiet);
        level ^= -(long) (flips & 1);
        return bits;
    }

    private static long[] squares() {
        long[] squares = new long[Long.SIZE + 1];
        for (int period = 1; period <= Long.SIZE; period++) {
            for (int tick = 0; tick < Long.SIZE; tick++) {
                squares[period] |= (long) (~(tick / period) & 1) << tick;
            }
        }
        return squares;
    }
}
