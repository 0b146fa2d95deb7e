package deckline.engine.lisp.value;

import org.jspecify.annotations.Nullable;

/**
 * A hash table keyed by numbers, strings and symbols. It hashes, probes and grows as the deck's does, so that number and
 * string keys are listed in the deck's order. There, the order of symbols depends on their addresses.
 */
public final class Table extends Container {
    private static final int BYTES_PER_SLOT = 24;
    private static final int GOLDEN_RATIO = 0x9E3779B1;
    private static final int FNV_BASIS = 0x811C9DC5;
    private static final int FNV_PRIME = 0x01000193;

    /** Keys at even indexes, each followed by its value. A removed entry has a key and no value. */
    private @Nullable Object[] entries = new Object[16];

    private int size;
    private int occupied;

    public int size() {
        return size;
    }

    public @Nullable Object get(Object key) {
        return entries[find(key) + 1];
    }

    /** Whether the next {@link #put} doubles the storage. */
    public boolean isCrowded() {
        return (occupied + 1) * 4L >= capacity() * 3L;
    }

    public void put(Object key, Object value) {
        if (isCrowded()) {
            grow();
        }
        int at = find(key);
        if (entries[at + 1] == null) {
            occupied += entries[at] == null ? 1 : 0;
            size++;
            entries[at] = key;
        }
        entries[at + 1] = value;
    }

    public boolean remove(Object key) {
        int at = find(key);
        if (entries[at + 1] == null) {
            return false;
        }
        entries[at] = Nil.NIL;
        entries[at + 1] = null;
        size--;
        return true;
    }

    public Object keys() {
        Object keys = Nil.NIL;
        for (int at = 0; at < entries.length; at += 2) {
            Object key = entries[at];
            if (key != null && entries[at + 1] != null) {
                keys = new Pair(key, keys);
            }
        }
        return keys;
    }

    @Override
    public @Nullable Object[] contents() {
        return entries;
    }

    @Override
    public long storage() {
        return (long) BYTES_PER_SLOT * capacity();
    }

    private int capacity() {
        return entries.length / 2;
    }

    /** The index of the key's entry, or of the place for it. */
    private int find(Object key) {
        int mask = entries.length - 1;
        int vacant = -1;
        for (int at = hash(key) * 2 & mask; ; at = at + 2 & mask) {
            Object held = entries[at];
            if (held == null) {
                return vacant < 0 ? at : vacant;
            }
            if (held == Nil.NIL) {
                vacant = vacant < 0 ? at : vacant;
            } else if (key instanceof Num number ? Values.isNumber(held, number.value) : key.equals(held)) {
                return at;
            }
        }
    }

    private void grow() {
        @Nullable Object[] old = entries;
        entries = new Object[old.length * 2];
        occupied = size;
        for (int from = 0; from < old.length; from += 2) {
            Object key = old[from];
            if (key != null && old[from + 1] != null) {
                System.arraycopy(old, from, entries, find(key), 2);
            }
        }
    }

    private static int hash(Object key) {
        if (key instanceof Num number) {
            return number.value == 0 ? 0 : Float.floatToIntBits(number.value) * GOLDEN_RATIO;
        }
        if (key instanceof Symbol symbol) {
            return symbol.name.hashCode() * GOLDEN_RATIO;
        }
        if (!(key instanceof String text)) {
            throw new LispError("hash: unhashable key (use a number, string, or symbol)");
        }
        int hash = FNV_BASIS;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * FNV_PRIME;
        }
        return hash;
    }
}
