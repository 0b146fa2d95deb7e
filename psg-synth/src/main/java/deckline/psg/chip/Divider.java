package deckline.psg.chip;

/** A generator's counter: it counts ticks, and fires and clears on reaching the period. */
final class Divider {
    private int period = 1;
    private int count;

    int period() {
        return period;
    }

    /** Leaves the count alone, as the chip does: clearing it would make slides buzz. */
    void period(int ticks) {
        period = Math.max(1, ticks);
    }

    void clear() {
        count = 0;
    }

    /** The ticks that will pass before the one that fires. */
    int quietTicks() {
        return Math.max(0, period - 1 - count);
    }

    /** Returns how many of the ticks fired. */
    int advance(int ticks) {
        int afterFirst = ticks - 1 - quietTicks();
        if (afterFirst < 0) {
            count += ticks;
            return 0;
        }
        int more = afterFirst / period;
        count = afterFirst - more * period;
        return more + 1;
    }
}
