package deckline.engine.lisp.eval;

import deckline.engine.form.Form;
import deckline.engine.form.Origin;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Symbol;
import deckline.engine.lisp.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Converts between forms and one context's values. Lists keep their origins both ways. */
public final class Forms {
    private static final int MOST_NESTING = 1000;
    private static final int MOST_PAIRS = 1 << 22;

    private int pairs;

    private Forms() {}

    /** The value that a form reads as, with the symbols that {@code symbols} gives for its names. */
    public static Object toValue(Form form, Function<String, Symbol> symbols, boolean keepOrigins) {
        if (form instanceof Form.Num number) {
            return new Num(number.value());
        }
        if (form instanceof Form.Str string) {
            return new String(string.text());
        }
        if (form instanceof Form.Sym symbol) {
            return symbol.name().equals("nil") ? Nil.NIL : symbols.apply(symbol.name());
        }
        Form.Seq list = (Form.Seq) form;
        Form tail = list.tail();
        Object value = tail == null ? Nil.NIL : toValue(tail, symbols, keepOrigins);
        for (int i = list.size() - 1; i >= 0; i--) {
            Origin origin = i == 0 && keepOrigins ? list.origin() : null;
            value = Pair.at(origin, toValue(list.get(i), symbols, keepOrigins), value);
        }
        return value;
    }

    public static Form toForm(Object value) {
        return new Forms().convert(value, 0);
    }

    private Form convert(Object value, int depth) {
        if (value instanceof Num number) {
            return new Form.Num(number.value);
        }
        if (value instanceof String text) {
            return Form.str(text);
        }
        if (value instanceof Symbol symbol) {
            return Form.sym(symbol.name);
        }
        if (value instanceof Nil) {
            return Form.NIL;
        }
        if (!(value instanceof Pair first)) {
            throw new LispError("a " + Values.typeName(value) + " cannot be written as a form");
        }
        List<Form> items = new ArrayList<>();
        Object rest = first;
        while (rest instanceof Pair pair) {
            if (++pairs > MOST_PAIRS || depth > MOST_NESTING) {
                throw new LispError("form is circular or too large");
            }
            items.add(convert(pair.car, depth + 1));
            rest = pair.cdr;
        }
        return new Form.Seq(items, rest instanceof Nil ? null : convert(rest, depth), first.origin());
    }
}
