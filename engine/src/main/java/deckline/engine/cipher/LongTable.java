package deckline.engine.cipher;

/** A hash table from longs to ints of 0 or more, without boxing. */
final class LongTable {
    static final int ABSENT = -1;

    private long[] keys = new long[16];
    // Stored plus one, so that a fresh array is an empty table.
    private int[] values = new int[16];
    private int size;

    int get(long key) {
        return values[slot(key)] - 1;
    }

    /** Adds a key that is absent, and returns the value. */
    int put(long key, int value) {
        if (2 * ++size > keys.length) {
            grow();
        }
        int slot = slot(key);
        keys[slot] = key;
        values[slot] = value + 1;
        return value;
    }

    private int slot(long key) {
        int mask = keys.length - 1;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
        while (values[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] oldKeys = keys;
        int[] oldValues = values;
        keys = new long[4 * oldKeys.length];
        values = new int[keys.length];
        for (int old = 0; old < oldKeys.length; old++) {
            if (oldValues[old] != 0) {
                int slot = slot(oldKeys[old]);
                keys[slot] = oldKeys[old];
                values[slot] = oldValues[old];
            }
        }
    }
}
