package deckline.linker;

import deckline.engine.form.Form;
import deckline.engine.form.FormPrinter;
import deckline.engine.form.Origin;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/** Top-level forms as text: dense for the deck, or laid out with comments for people. */
record Listing(StringBuilder text, boolean pretty) {
    void add(Form form) {
        add(form, (origin, offset) -> {}, item -> "");
    }

    /** Dense text tells {@code lists} where each list opens. Pretty text carries the {@code remarks}. */
    void add(Form form, ObjIntConsumer<Origin> lists, Function<Form, String> remarks) {
        if (pretty) {
            text.append(FormPrinter.pretty(form, remarks));
        } else {
            FormPrinter.dense(form, text, lists);
        }
        text.append('\n');
    }

    void comment(String words) {
        if (pretty) {
            text.append("\n;; ").append(words).append('\n');
        }
    }
}
