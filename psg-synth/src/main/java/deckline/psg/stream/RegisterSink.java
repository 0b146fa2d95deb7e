package deckline.psg.stream;

/** Takes writes to the chip, in order of time. */
@FunctionalInterface
public interface RegisterSink {
    /** Takes a write at {@code sample}, counted in 44,100ths of a second. */
    void write(long sample, int register, int value);
}
