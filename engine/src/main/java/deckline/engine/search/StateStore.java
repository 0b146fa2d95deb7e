package deckline.engine.search;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Numbered states, with an exact index by position. It keeps the lowest burden seen for each position. */
final class StateStore {
    /** From {@link #offer}: the position is already held, with a burden that is no higher. */
    static final int KNOWN = -1;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    /** States are kept in chunks, so that growing never copies them. */
    private static final int CHUNK_BITS = 11;

    private static final int CHUNK_MASK = (1 << CHUNK_BITS) - 1;

    private final int stateBytes;
    private final int positionBytes;
    private final List<byte[]> chunks = new ArrayList<>();
    /** Open addressing: a position's hash in the high half, and its state's number plus 1 in the low. */
    private long[] index = new long[1 << 10];

    private int size;

    StateStore(Puzzle puzzle) {
        stateBytes = puzzle.state().length;
        positionBytes = puzzle.positionBytes();
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
        Arrays.fill(index, 0);
    }

    void load(int number, byte[] state) {
        System.arraycopy(chunk(number), offset(number), state, 0, stateBytes);
    }

    /** Stores a state, unless it is no better than one already held. Returns its number or {@link #KNOWN}. */
    int offer(byte[] state) {
        int hash = hash(state);
        int slot = hash & (index.length - 1);
        for (; index[slot] != 0; slot = (slot + 1) & (index.length - 1)) {
            int number = (int) index[slot] - 1;
            if ((int) (index[slot] >> 32) == hash && samePosition(number, state)) {
                if (Byte.compareUnsigned(chunk(number)[offset(number) + positionBytes], state[positionBytes]) <= 0) {
                    return KNOWN;
                }
                break;
            }
        }
        int number = append(state);
        index[slot] = (long) hash << 32 | (number + 1);
        if (2 * size > index.length) {
            grow();
        }
        return number;
    }

    private boolean samePosition(int number, byte[] state) {
        int at = offset(number);
        return Arrays.equals(chunk(number), at, at + positionBytes, state, 0, positionBytes);
    }

    private int append(byte[] state) {
        if (size >> CHUNK_BITS == chunks.size()) {
            chunks.add(new byte[stateBytes << CHUNK_BITS]);
        }
        System.arraycopy(state, 0, chunk(size), offset(size), stateBytes);
        return size++;
    }

    private void grow() {
        long[] old = index;
        index = new long[2 * old.length];
        for (long entry : old) {
            if (entry != 0) {
                int slot = (int) (entry >> 32) & (index.length - 1);
                while (index[slot] != 0) {
                    slot = (slot + 1) & (index.length - 1);
                }
                index[slot] = entry;
            }
        }
    }

    private int hash(byte[] state) {
        long hash = 0;
        int at = 0;
        for (; at + Long.BYTES <= positionBytes; at += Long.BYTES) {
            hash = Long.rotateLeft((hash ^ (long) LONGS.get(state, at)) * 0x9E3779B97F4A7C15L, 29);
        }
        for (; at < positionBytes; at++) {
            hash = hash * 257 + state[at];
        }
        return (int) (((hash ^ (hash >>> 32)) * 0x9E3779B97F4A7C15L) >>> 32);
    }

    private byte[] chunk(int number) {
        return chunks.get(number >> CHUNK_BITS);
    }

    private int offset(int number) {
        return (number & CHUNK_MASK) * stateBytes;
    }
}
