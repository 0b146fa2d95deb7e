package deckline.engine.lisp.library;

import deckline.engine.lisp.eval.Binding;
import deckline.engine.lisp.eval.Closure;
import deckline.engine.lisp.eval.Entry;
import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.eval.Reader;
import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Symbol;
import deckline.engine.lisp.value.Values;

/** The primitives that read, expand and run code. */
enum CodeCall implements HostCall {
    TRY("try"),
    RAISE("raise"),
    APPLY("apply"),
    READ_STRING("read-string"),
    READ_ALL("read-all"),
    MACROEXPAND("macroexpand-1"),
    PROVIDE("provide"),
    IS_PROVIDED("provided?");

    private static final int LONGEST_MESSAGE = 255;
    private static final int LONGEST_FEATURE = 1023;
    private static final int MOST_SPREAD = 256;
    private static final String FEATURES = "%provided";

    private final String symbol;

    CodeCall(String symbol) {
        this.symbol = symbol;
    }

    @Override
    public String symbol() {
        return symbol;
    }

    @Override
    public Object call(Machine m, Host host, Args args) {
        return switch (this) {
            case TRY -> m.attempt(args.get(0));
            case RAISE -> throw new LispError(Strings.substring(args.text(0), 0, LONGEST_MESSAGE));
            case APPLY -> apply(m, args.get(0), args.get(1));
            case READ_STRING -> new Reader(m, symbol, StringCall.text(m, args, 0)).first();
            case READ_ALL -> readAll(m, new Reader(m, symbol, StringCall.text(m, args, 0)));
            case MACROEXPAND -> expand(m, args.get(0));
            case PROVIDE -> provide(m, args);
            case IS_PROVIDED -> m.bool(isProvided(m, feature(args)));
        };
    }

    private static Object apply(Machine m, Object function, Object list) {
        Entry entry = m.shortcut(function);
        int count = entry == null ? -1 : properLength(list);
        if (entry != null && count >= 0) {
            Object[] values = new Object[count];
            Object rest = list;
            for (int i = 0; i < count; i++, rest = Values.cdr(rest)) {
                values[i] = Values.car(rest);
            }
            return entry.call(function, values);
        }
        return evaluateQuoted(m, function, list);
    }

    /** Gives -1 for a list that is dotted, or so long that it may be a ring. */
    private static int properLength(Object list) {
        int length = 0;
        Object rest = list;
        for (; rest instanceof Pair pair && length < MOST_SPREAD; rest = pair.cdr) {
            length++;
        }
        return rest == Nil.NIL ? length : -1;
    }

    /** The deck builds {@code (function 'a 'b …)} and evaluates it at top level, so a macro gets quoted arguments. */
    private static Object evaluateQuoted(Machine m, Object function, Object list) {
        Symbol quote = m.symbol("quote");
        Pair call = new Pair(function, Nil.NIL);
        m.push(call);
        Pair last = call;
        for (Object rest = list; rest != Nil.NIL; ) {
            if (!(rest instanceof Pair pair)) {
                throw new LispError(Values.missingArgument(rest));
            }
            m.charge(4, 3);
            Pair next = new Pair(new Pair(quote, new Pair(pair.car, Nil.NIL)), Nil.NIL);
            last.cdr = next;
            last = next;
            rest = pair.cdr;
        }
        m.charge(1, 1);
        m.push(call);
        if (list != Nil.NIL) {
            m.push(call);
        }
        return m.evaluate(call, Binding.NONE);
    }

    private static Object readAll(Machine m, Reader reader) {
        Pair before = new Pair(Nil.NIL, Nil.NIL);
        m.push(before);
        Pair last = before;
        int count = 0;
        while (reader.hasNext()) {
            Reader.Datum datum = reader.next();
            Pair next = new Pair(datum.value(), Nil.NIL);
            last.cdr = next;
            last = next;
            m.charge(1, datum.slots() + 1);
            count++;
        }
        m.charge(count, Math.min(count, 2));
        return before.cdr;
    }

    private static Object expand(Machine m, Object form) {
        if (!(form instanceof Pair call && call.car instanceof Symbol name)) {
            return form;
        }
        m.push(call);
        m.countEval();
        return name.get() instanceof Closure macro && macro.macro ? m.expand(macro, call) : form;
    }

    private static Object provide(Machine m, Args args) {
        String feature = feature(args);
        Symbol features = m.intern(FEATURES);
        int held = features.slotsToIntern();
        m.symbol(FEATURES);
        for (int i = 0; i < held; i++) {
            m.push(features);
        }
        m.countEval();
        if (!Values.items(features.get()).contains(feature)) {
            m.push(m.string(feature));
            m.charge(1, 1);
            m.assign(features, new Pair(new String(feature), features.get()));
        }
        return args.get(0);
    }

    private static boolean isProvided(Machine m, String feature) {
        m.countEval();
        return Values.items(m.symbol(FEATURES).get()).contains(feature);
    }

    private static String feature(Args args) {
        String name = args.text(0);
        if (name.length() > LONGEST_FEATURE) {
            throw args.error("feature name too long");
        }
        return name;
    }
}
