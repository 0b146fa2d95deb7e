package deckline.engine.lisp;

import java.nio.charset.StandardCharsets;

/** Between Unicode text and Lisp strings that hold it as UTF-8, one char for each byte. */
public final class Utf8 {
    private Utf8() {}

    public static String bytesOf(String text) {
        return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    }

    public static String textOf(String bytes) {
        return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }
}
