package deckline.linker;

import deckline.engine.form.Form;
import deckline.engine.form.FormPrinter;
import deckline.engine.form.Origin;
import java.util.function.ObjIntConsumer;

/** Top-level forms as text: dense for the deck, or laid out with comments for people. */
record Listing(StringBuilder text, boolean pretty) {
    /** Dense text tells {@code lists} where each list opens. */
    void code(Form form, ObjIntConsumer<Origin> lists) {
        if (pretty) {
            text.append(FormPrinter.pretty(form, item -> ""));
        } else {
            FormPrinter.dense(form, text, lists);
        }
        text.append('\n');
    }

    /** Data is not made clearer by laying it out. */
    void data(Form form) {
        text.append(FormPrinter.dense(form)).append('\n');
    }

    void comment(String words) {
        if (pretty) {
            text.append("\n;; ").append(words.replaceAll("[^ -~]", "?")).append('\n');
        }
    }
}
