package deckline.psg.stream;

/**
 * One write to the chip.
 *
 * @param sample when, in 44,100ths of a second
 */
public record RegisterWrite(long sample, int register, int value) {}
