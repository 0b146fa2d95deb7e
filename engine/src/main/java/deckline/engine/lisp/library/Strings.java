package deckline.engine.lisp.library;

import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Printer;

/** The string operations that both the primitives and compiled code use. */
public final class Strings {
    /** Carts rebuild their pages a character at a time. A string cannot hold 0, so that gives the empty one. */
    private static final String[] SINGLE_BYTES = new String[256];

    static {
        for (int code = 0; code < SINGLE_BYTES.length; code++) {
            SINGLE_BYTES[code] = code == 0 ? "" : String.valueOf((char) code);
        }
    }

    private Strings() {}

    /** The byte at an index, or -1 past either end. */
    public static int byteAt(String text, int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : -1;
    }

    public static String substring(String text, int from, int to) {
        int start = Math.min(Math.max(from, 0), text.length());
        return text.substring(start, Math.min(Math.max(to, start), text.length()));
    }

    /** A list of the parts between separators. */
    public static Object split(String text, int separator) {
        Object parts = Nil.NIL;
        for (int end = text.length(); end >= 0; ) {
            int start = text.lastIndexOf(separator, end - 1) + 1;
            parts = new Pair(text.substring(start, end), parts);
            end = start - 1;
        }
        return parts;
    }

    public static String ofByte(int code) {
        return SINGLE_BYTES[code];
    }

    public static String append(String first, String second) {
        Printer.checkLength((long) first.length() + second.length());
        return first.concat(second);
    }
}
