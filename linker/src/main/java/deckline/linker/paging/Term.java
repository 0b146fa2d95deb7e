package deckline.linker.paging;

import deckline.engine.form.Form;
import deckline.linker.code.Sizes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An object in paged code. Equal terms are the same term, wherever sharing them is safe. */
final class Term {
    enum Kind {
        PAIR,
        NUMBER,
        TEXT,
        /** What the cart's text evaluates a form to, once: a primitive, a symbol or a container. */
        VALUE,
        /** The pair through which a page is entered. */
        SOCKET
    }

    final Kind kind;

    /** A number's or text's value, or the form that gives any other value. */
    final Form form;

    private final @Nullable Term car;
    private final @Nullable Term cdr;

    /** How many pages hold it, and the last of them to be counted. */
    int pages;

    int lastPage;

    /** Its place in the cart's vector of atoms, or -1 if each page builds its own. */
    int slot = -1;

    Term(Kind kind, Form form) {
        this(kind, form, null, null);
    }

    Term(Term car, Term cdr) {
        this(Kind.PAIR, Form.NIL, car, cdr);
    }

    private Term(Kind kind, Form form, @Nullable Term car, @Nullable Term cdr) {
        this.kind = kind;
        this.form = form;
        this.car = car;
        this.cdr = cdr;
    }

    Term car() {
        return Objects.requireNonNull(car);
    }

    Term cdr() {
        return Objects.requireNonNull(cdr);
    }

    boolean isPair() {
        return kind == Kind.PAIR;
    }

    boolean isNil() {
        return kind == Kind.VALUE && form.equals(Form.NIL);
    }

    /** The objects that it takes itself, without its parts. */
    int objects() {
        return isPair() ? 1 : kind == Kind.NUMBER || kind == Kind.TEXT ? Sizes.of(form) : 0;
    }
}
