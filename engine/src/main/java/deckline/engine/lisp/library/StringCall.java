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
            case LENGTH -> m.number(text(m, args, 0, 1).length());
            case REF -> found(m, Strings.byteAt(text(m, args, 0), args.integer(1)));
            case SUBSTRING -> m.string(Strings.substring(text(m, args, 0), args.integer(1), args.integer(2)));
            case APPEND -> m.string(append(m, args));
            case SEARCH -> found(m, text(m, args, 0).indexOf(text(m, args, 1)));
            case SPLIT -> split(m, text(m, args, 0), args.octet(1));
            case OF_CHAR -> m.string(Strings.ofByte(args.octet(0)));
            case OF_NUMBER -> m.string(digits(m, args));
            case TO_NUMBER -> parse(m, bounded(m, args));
            case OF_SYMBOL -> m.string(bounded(m, args));
            case TO_SYMBOL -> m.symbol(bounded(m, args));
            case REPR -> {
                String text = Printer.write(args.get(0));
                m.countText(args.get(0), text, 2);
                yield m.string(text);
            }
        };
    }

    /** The deck goes through a text once to measure it, and again to copy it. */
    static String text(Machine m, Args args, int index) {
        return text(m, args, index, 2);
    }

    private static String text(Machine m, Args args, int index, int copies) {
        String text = args.text(index);
        m.countText(args.get(index), text, copies);
        return text;
    }

    private static Object found(Machine m, int number) {
        return number < 0 ? Nil.NIL : m.number(number);
    }

    private static String append(Machine m, Args args) {
        if (args.count() == 2) {
            return Strings.append(text(m, args, 0), text(m, args, 1));
        }
        String first = args.count() == 0 ? "" : text(m, args, 0);
        StringBuilder text = new StringBuilder(first.length() + ROOM_TO_GROW).append(first);
        for (int i = 1; i < args.count(); i++) {
            Printer.checkLength(text.append(text(m, args, i)).length());
        }
        return text.toString();
    }

    private static Object split(Machine m, String text, int separator) {
        Object parts = Strings.split(text, separator);
        int objects = 0;
        for (Object rest = parts; rest instanceof Pair pair; rest = pair.cdr) {
            // Each part needs an identity of its own, for the census.
            String part = new String((String) pair.car);
            pair.car = part;
            objects += 1 + Arena.objectsOf(part);
        }
        m.charge(objects, 3);
        m.countWritten(text.length());
        return parts;
    }

    private static String digits(Machine m, Args args) {
        float number = args.number(0);
        int radix = args.count() > 1 ? args.integer(1) : 10;
        if (radix < 2 || radix > 16) {
            throw args.error("radix must be 2..16");
        }
        if (radix == 10) {
            m.countText(args.get(0), "", 1);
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

    private static String bounded(Machine m, Args args) {
        String text = text(m, args, 0);
        if (text.length() >= BUFFER) {
            throw args.error("argument too long");
        }
        return text;
    }
}
