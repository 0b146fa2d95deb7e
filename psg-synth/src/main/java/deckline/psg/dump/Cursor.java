package deckline.psg.dump;

import java.nio.charset.Charset;

/** Reads through a file, and reports its end as a truncation inside whichever part is being read. */
final class Cursor {
    /** Longer tags are cut. */
    private static final int MAX_TEXT_BYTES = 2048;

    private final byte[] bytes;
    private final String part;
    private int at;

    Cursor(byte[] bytes, long at, String part) {
        this.bytes = bytes;
        this.part = part;
        skip(at);
    }

    static boolean startsWith(byte[] bytes, int at, String magic) {
        for (int i = 0; i < magic.length(); i++) {
            if (at + i >= bytes.length || bytes[at + i] != (byte) magic.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    int at() {
        return at;
    }

    int left() {
        return bytes.length - at;
    }

    void skip(long count) {
        if (count > left()) {
            throw BadDumpException.truncated(part, bytes.length);
        }
        at += (int) count;
    }

    int next() {
        skip(1);
        return bytes[at - 1] & 0xFF;
    }

    long little(int size) {
        long value = 0;
        for (int i = 0; i < size; i++) {
            value |= (long) next() << (8 * i);
        }
        return value;
    }

    long big(int size) {
        long value = 0;
        for (int i = 0; i < size; i++) {
            value = (value << 8) | next();
        }
        return value;
    }

    /** Text that ends in a zero unit. Control characters become spaces, so that a tag is safe to print. */
    String text(Charset charset, int unit) {
        int start = at;
        int length = 0;
        while (little(unit) != 0) {
            length += unit;
        }
        return new String(bytes, start, Math.min(length, MAX_TEXT_BYTES), charset)
                .replaceAll("\\p{Cc}+", " ")
                .strip();
    }
}
