package deckline.engine.form;

import java.util.ArrayList;
import java.util.List;

/** Reads Lisp text into forms, each list with its origin. */
public final class FormReader {
    /** A hundred times what a deck's arena holds. */
    private static final int MOST_ITEMS = 1_000_000;

    private FormReader() {}

    /**
     * Every top-level form of the text.
     *
     * @throws SyntaxError if the text is not Lisp
     */
    public static List<Form> read(String name, String text) {
        Parser<Form> parser = new Parser<>(name, text, new Builder(), MOST_ITEMS);
        List<Form> forms = new ArrayList<>();
        while (parser.hasNext()) {
            forms.add(parser.next());
        }
        return forms;
    }

    private static final class Builder implements Parser.Builder<Form> {
        @Override
        public Form number(float value) {
            return new Form.Num(value);
        }

        @Override
        public Form string(String text) {
            return Form.str(text);
        }

        @Override
        public Form symbol(String name) {
            return Form.sym(name);
        }

        @Override
        public Form nil() {
            return Form.NIL;
        }

        @Override
        public Parser.ListBuilder<Form> list(Origin origin) {
            return new Items(origin);
        }

        @Override
        public Form prefixed(String symbol, Form datum, Origin origin) {
            return new Form.Seq(List.of(Form.sym(symbol), datum), null, origin);
        }
    }

    private static final class Items implements Parser.ListBuilder<Form> {
        private final Origin origin;
        private final List<Form> items = new ArrayList<>();
        private Form tail = Form.NIL;

        Items(Origin origin) {
            this.origin = origin;
        }

        @Override
        public void add(Form item) {
            items.add(item);
            tail = Form.NIL;
        }

        @Override
        public void tail(Form datum) {
            tail = datum;
        }

        @Override
        public Form finish() {
            if (items.isEmpty()) {
                return tail;
            }
            if (tail instanceof Form.Seq rest) {
                items.addAll(rest.items());
                return new Form.Seq(items, rest.tail(), origin);
            }
            return new Form.Seq(items, tail, origin);
        }
    }
}
