package deckline.engine.lisp;

import deckline.engine.lisp.eval.Meters;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Printer;

/**
 * What a program gives: one test vector.
 *
 * @param result the error's message if it failed, and otherwise the last form's value as {@code repr} prints it
 */
public record Trial(boolean failed, String result, Meters meters) {
    /** Runs source text, which the deck would see as UTF-8 bytes. */
    public static Trial run(Lisp lisp, String source) {
        try {
            String value = Printer.write(lisp.load("source", Utf8.bytesOf(source)));
            return new Trial(false, Utf8.textOf(value), lisp.meters());
        } catch (LispError error) {
            return new Trial(true, Utf8.textOf(error.getMessage()), lisp.meters());
        }
    }
}
