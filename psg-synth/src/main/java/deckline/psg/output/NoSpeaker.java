package deckline.psg.output;

import deckline.psg.chip.Ym2149;
import java.util.concurrent.locks.LockSupport;

/** Stands in for a missing device, and keeps time so that the instruments still move. */
final class NoSpeaker implements Speaker {
    private long due = System.nanoTime();

    @Override
    public boolean write(byte[] samples) {
        due += samples.length / 2 * 1_000_000_000L / Ym2149.SAMPLE_RATE;
        LockSupport.parkNanos(due - System.nanoTime());
        return true;
    }

    @Override
    public int capacity() {
        return 0;
    }

    @Override
    public boolean isStarved() {
        return false;
    }

    @Override
    public void close() {}
}
