package deckline.engine.lisp.library;

import deckline.engine.form.NumberSyntax;
import deckline.engine.lisp.eval.Arena;
import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Printer;

/** String primitives. Where one wants a string, it takes any value as that prints. */
enum StringCall implements HostCall {
    LENGTH("string-length"),
    REF("string-ref"),
    SUBSTRING("substring"),
    APPEND("string-append"),
    SEARCH("string-search"),
    SPLIT("string-split"),
    OF_CHAR("char->string"),
    OF_NUMBER("number->string"),
    TO_NUMBER("string->number"),
    OF_SYMBOL("symbol->string"),
    TO_SYMBOL("string->symbol"),
    REPR("repr");

    /** The size of the buffer that the deck converts in. */
    private static final int BUFFER = 4096;

    private static final int ROOM_TO_GROW = 32;

    private final String symbol;

    StringCall(String symbol) {
        this.symbol = symbol;
    }

    @Override
    public String symbol() {
        return symbol;
    }

    @Override
    public Object call(Machine m, Host host, Args args) {
        return switch (this) {
            case LENGTH -> m.number(args.text(0).length());
            case REF -> found(m, Strings.byteAt(args.text(0), args.integer(1)));
            case SUBSTRING -> m.string(Strings.substring(args.text(0), args.integer(1), args.integer(2)));
            case APPEND -> m.string(append(args));
            case SEARCH -> found(m, args.text(0).indexOf(args.text(1)));
            case SPLIT -> split(m, args.text(0), args.octet(1));
            case OF_CHAR -> m.string(Strings.ofByte(args.octet(0)));
            case OF_NUMBER -> m.string(digits(args));
            case TO_NUMBER -> parse(m, bounded(args));
            case OF_SYMBOL -> m.string(bounded(args));
            case TO_SYMBOL -> m.symbol(bounded(args));
            case REPR -> m.string(Printer.write(args.get(0)));
        };
    }

    private static Object found(Machine m, int number) {
        return number < 0 ? Nil.NIL : m.number(number);
    }

    private static String append(Args args) {
        if (args.count() == 2) {
            return Strings.append(args.text(0), args.text(1));
        }
        String first = args.count() == 0 ? "" : args.text(0);
        StringBuilder text = new StringBuilder(first.length() + ROOM_TO_GROW).append(first);
        for (int i = 1; i < args.count(); i++) {
            Printer.checkLength(text.append(args.text(i)).length());
        }
        return text.toString();
    }

    private static Object split(Machine m, String text, int separator) {
        Object parts = Nil.NIL;
        int objects = 0;
        for (int end = text.length(); end >= 0; ) {
            int start = text.lastIndexOf(separator, end - 1) + 1;
            String part = new String(text.substring(start, end));
            parts = new Pair(part, parts);
            objects += 1 + Arena.objectsOf(part);
            end = start - 1;
        }
        m.charge(objects, 3);
        return parts;
    }

    private static String digits(Args args) {
        float number = args.number(0);
        int radix = args.count() > 1 ? args.integer(1) : 10;
        if (radix < 2 || radix > 16) {
            throw args.error("radix must be 2..16");
        }
        if (radix == 10) {
            return Printer.number(number);
        }
        int whole = (int) number;
        if ((double) whole != number) {
            throw args.error("expected an integer value for radix 2..16");
        }
        return Integer.toString(whole, radix);
    }

    private static Object parse(Machine m, String text) {
        int length = NumberSyntax.prefixLength(text);
        return length == 0 ? Nil.NIL : m.number(NumberSyntax.parse(text.substring(0, length)));
    }

    private static String bounded(Args args) {
        String text = args.text(0);
        if (text.length() >= BUFFER) {
            throw args.error("argument too long");
        }
        return text;
    }
}
