package deckline.engine.lisp.library;

import deckline.engine.lisp.value.Printer;

/** The string operations that both the primitives and compiled code use. */
public final class Strings {
    private Strings() {}

    /** The byte at an index, or -1 past either end. */
    public static int byteAt(String text, int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : -1;
    }

    public static String substring(String text, int from, int to) {
        int start = Math.min(Math.max(from, 0), text.length());
        return text.substring(start, Math.min(Math.max(to, start), text.length()));
    }

    /** A string cannot hold 0, so that gives the empty one. */
    public static String ofByte(int code) {
        return code == 0 ? "" : String.valueOf((char) code);
    }

    public static String append(String first, String second) {
        Printer.checkLength((long) first.length() + second.length());
        return first.concat(second);
    }
}
