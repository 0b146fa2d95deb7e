package deckline.exporters.link;

import deckline.engine.form.Form;
import deckline.engine.form.FormPrinter;
import deckline.engine.form.Origin;
import java.util.function.ObjIntConsumer;

/** What linked code is for. */
public enum Target {
    /** The exported cart: as small as it can be made. */
    CART,
    /** The exposed functions alone, flat and unpaged, for the studio to call. */
    RULES,
    /** The cart for people to read, under the source's own names. Those cost arena. */
    READABLE,
    /** The cart's own short names, laid out for people, for a cart that has no room for long ones. */
    ANNOTATED;

    boolean paged() {
        return this != RULES;
    }

    boolean shrunk() {
        return this == CART || this == ANNOTATED;
    }

    boolean pretty() {
        return this == READABLE || this == ANNOTATED;
    }

    /** Appends a top-level form. Only dense text tells {@code lists} where its lists open. */
    void print(Form form, StringBuilder text, ObjIntConsumer<Origin> lists) {
        if (pretty()) {
            text.append(FormPrinter.pretty(form));
        } else {
            FormPrinter.dense(form, text, lists);
        }
        text.append('\n');
    }

    void comment(String words, StringBuilder text) {
        if (pretty()) {
            text.append("\n;; ").append(words).append('\n');
        }
    }
}
