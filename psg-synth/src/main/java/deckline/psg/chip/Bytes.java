package deckline.psg.chip;

/** A long as eight bytes that are worked on at once, the earliest tick lowest. */
final class Bytes {
    static final long ONES = 0x0101010101010101L;

    private static final long[] SPREAD = spreads();

    private Bytes() {}

    /** The low eight bits, each in a byte of its own. */
    static long spread(long bits) {
        return SPREAD[(int) bits & 0xFF];
    }

    private static long[] spreads() {
        long[] table = new long[256];
        for (int bits = 1; bits < table.length; bits++) {
            table[bits] = (table[bits >> 1] << 8) | (bits & 1);
        }
        return table;
    }
}
