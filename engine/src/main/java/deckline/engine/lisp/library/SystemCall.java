package deckline.engine.lisp.library;

import deckline.engine.lisp.eval.Closure;
import deckline.engine.lisp.eval.Kernel;
import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.eval.Primitive;
import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Printer;
import deckline.engine.lisp.value.Symbol;
import deckline.engine.lisp.value.Values;

/** Reflection, output, randomness and time. */
enum SystemCall implements HostCall {
    TYPE_OF("type-of"),
    GENSYM("gensym"),
    IS_BOUND("bound?"),
    GLOBALS("globals"),
    FN_PARAMS("fn-params"),
    PRINC("princ"),
    NEWLINE("newline"),
    SET_SEED("set-seed!"),
    RAND("rand"),
    RAND_INT("rand-int"),
    CLOCK("clock"),
    NOW("now");

    private final String symbol;

    SystemCall(String symbol) {
        this.symbol = symbol;
    }

    @Override
    public String symbol() {
        return symbol;
    }

    @Override
    public Object call(Machine m, Host host, Args args) {
        return switch (this) {
            case TYPE_OF -> typeOf(m, args.get(0));
            case GENSYM -> m.symbol(host.nextGensym());
            case IS_BOUND -> isBound(m, args);
            case GLOBALS -> globals(m, args.count() == 0 ? "" : args.text(0));
            case FN_PARAMS -> parameters(m, args);
            case PRINC -> print(m, args.all());
            case NEWLINE -> print(m, "\n");
            case SET_SEED -> {
                m.setSeed(args.integer(0));
                yield m.number(args.integer(0));
            }
            case RAND -> m.number(Maths.rand(m));
            case RAND_INT -> m.number(Maths.randomBelow(args.integer(0), m));
            case CLOCK, NOW -> m.number(host.seconds());
        };
    }

    private static Object typeOf(Machine m, Object value) {
        String type = Values.typeName(value);
        // Core's predicates all come here, and a constant is found without making or hashing a string.
        return m.symbol(
                switch (type) {
                    case "number" -> ":number";
                    case "symbol" -> ":symbol";
                    case "pair" -> ":pair";
                    case "string" -> ":string";
                    case "func" -> ":fn";
                    default -> ":".concat(type);
                });
    }

    private static Object isBound(Machine m, Args args) {
        if (args.get(0) instanceof Symbol name) {
            return m.bool(name.bound);
        }
        throw args.error("expected a symbol");
    }

    private static Object globals(Machine m, String prefix) {
        Library.names().forEach(m::intern);
        Object[] bound = m.symbols().stream()
                .filter(name -> name.bound && name.name.startsWith(prefix))
                .toArray();
        m.charge(bound.length, Math.min(bound.length, 2));
        return Values.list(bound, 0);
    }

    private static Object parameters(Machine m, Args args) {
        Object function = args.get(0);
        if (function instanceof Primitive || function instanceof Kernel) {
            return Nil.NIL;
        }
        if (!(function instanceof Closure closure)) {
            throw args.error("not a function");
        }
        Pair before = new Pair(Nil.NIL, closure.lambda.source.car);
        int length = 0;
        for (Pair last = before; last.cdr instanceof Pair next; last = (Pair) last.cdr) {
            m.reach(m.top + ++length);
            last.cdr = new Pair(next.car, next.cdr);
        }
        m.charge(length, length == 0 ? 0 : length + 1);
        return before.cdr;
    }

    private static Object print(Machine m, Object... values) {
        for (Object value : values) {
            m.print(Printer.display(value));
        }
        return Nil.NIL;
    }
}
