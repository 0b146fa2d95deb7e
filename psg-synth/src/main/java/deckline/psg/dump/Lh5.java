package deckline.psg.dump;

/** Unpacks -lh5- data: blocks of Huffman-coded literals and copies from the last 8 KiB. */
final class Lh5 {
    private static final int LONGEST_CODE = 16;
    private static final int LITERALS = 256;
    private static final int SHORTEST_COPY = 3;

    /** Packers put thousands of tokens in a block, so the largest dump needs far fewer. */
    private static final int MOST_BLOCKS = 1 << 16;

    private final byte[] file;
    private int at;
    private long pending;
    private int available;

    Lh5(byte[] file, int start) {
        this.file = file;
        this.at = start;
    }

    byte[] inflate(int size) {
        byte[] out = new byte[size];
        int made = 0;
        for (int block = 0; made < size; block++) {
            int tokens = bits(16);
            if (tokens == 0 || block == MOST_BLOCKS) {
                throw damaged(tokens == 0 ? "an empty block" : "an endless run of blocks");
            }
            Code tokenCode = tokenCode(shortCode(19, 5, 3));
            Code distanceCode = shortCode(14, 4, -1);
            for (; tokens > 0 && made < size; tokens--) {
                int token = decode(tokenCode);
                if (token < LITERALS) {
                    out[made++] = (byte) token;
                } else {
                    made = copy(out, made, token - LITERALS + SHORTEST_COPY, decode(distanceCode));
                }
            }
        }
        return out;
    }

    private int copy(byte[] out, int made, int length, int distanceBits) {
        int distance = distanceBits == 0 ? 1 : (1 << (distanceBits - 1)) + bits(distanceBits - 1) + 1;
        int end = Math.min(out.length, made + length);
        for (int i = made; i < end; i++) {
            // LHA's window starts out full of spaces.
            out[i] = i < distance ? (byte) ' ' : out[i - distance];
        }
        return end;
    }

    /** A code whose lengths are written out. A run of zeros follows the first {@code zerosAfter} of them. */
    private Code shortCode(int symbols, int countBits, int zerosAfter) {
        int count = bounded(bits(countBits), symbols);
        if (count == 0) {
            return Code.only(bounded(bits(countBits), symbols - 1));
        }
        int[] lengths = new int[count];
        for (int i = 0; i < count; ) {
            int length = bits(3);
            while (length >= 7 && bits(1) == 1) {
                length = bounded(length + 1, LONGEST_CODE);
            }
            lengths[i++] = length;
            i += i == zerosAfter ? bits(2) : 0;
        }
        return Code.of(lengths);
    }

    private Code tokenCode(Code lengthCode) {
        int count = bounded(bits(9), 510);
        if (count == 0) {
            return Code.only(bounded(bits(9), 509));
        }
        int[] lengths = new int[count];
        for (int i = 0; i < count; ) {
            int symbol = decode(lengthCode);
            switch (symbol) {
                case 0 -> i++;
                case 1 -> i += bits(4) + 3;
                case 2 -> i += bits(9) + 20;
                default -> lengths[i++] = symbol - 2;
            }
        }
        return Code.of(lengths);
    }

    private int decode(Code code) {
        if (code.counts().length == 0) {
            return code.symbols()[0];
        }
        int window = peek();
        // Canonical codes of one length are consecutive numbers, from `first`.
        for (int length = 1, first = 0, index = 0; length <= LONGEST_CODE; length++) {
            int offset = (window >> (LONGEST_CODE - length)) - first;
            int count = code.counts()[length];
            if (offset < count) {
                bits(length);
                return code.symbols()[index + offset];
            }
            first = 2 * (first + count);
            index += count;
        }
        throw damaged("an unknown code");
    }

    /** The next 16 bits, with zeros past the end of the file. */
    private int peek() {
        for (; available < LONGEST_CODE && at < file.length; available += 8) {
            pending = (pending << 8) | (file[at++] & 0xFF);
        }
        return (int) (pending << LONGEST_CODE >>> available) & 0xFFFF;
    }

    private int bits(int count) {
        int value = peek() >> (LONGEST_CODE - count);
        if (available < count) {
            throw BadDumpException.truncated("the LHA data", at);
        }
        available -= count;
        return value;
    }

    private int bounded(int value, int most) {
        if (value > most) {
            throw damaged("an impossible code table");
        }
        return value;
    }

    private BadDumpException damaged(String found) {
        return new BadDumpException("its LHA data is damaged: there is " + found + " at byte " + at);
    }

    /** A canonical Huffman code: how many codes have each length, and the symbols in the codes' order. */
    private record Code(int[] counts, int[] symbols) {
        static Code only(int symbol) {
            return new Code(new int[0], new int[] {symbol});
        }

        static Code of(int[] lengths) {
            int[] counts = new int[LONGEST_CODE + 1];
            for (int length : lengths) {
                counts[length]++;
            }
            int[] next = new int[LONGEST_CODE + 1];
            for (int length = 2; length <= LONGEST_CODE; length++) {
                next[length] = next[length - 1] + counts[length - 1];
            }
            int[] symbols = new int[lengths.length];
            for (int symbol = 0; symbol < lengths.length; symbol++) {
                if (lengths[symbol] > 0) {
                    symbols[next[lengths[symbol]]++] = symbol;
                }
            }
            return new Code(counts, symbols);
        }
    }
}
