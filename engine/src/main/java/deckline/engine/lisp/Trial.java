package deckline.engine.lisp;

import deckline.engine.lisp.eval.Meters;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Printer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * What a program gives in a fresh context: one test vector.
 *
 * @param value the last form's value as {@code repr} prints it, unless the program failed
 * @param error the message, if it failed
 */
public record Trial(@Nullable String value, @Nullable String error, Meters meters) {
    /** Runs source text, which the deck would see as UTF-8 bytes. */
    public static Trial run(Lisp lisp, String source) {
        try {
            String value = Printer.write(lisp.load("source", bytesOf(source)));
            return new Trial(textOf(value), null, lisp.meters());
        } catch (LispError error) {
            return new Trial(null, textOf(error.getMessage()), lisp.meters());
        }
    }

    private static String bytesOf(String text) {
        return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    }

    private static String textOf(String bytes) {
        return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }
}
