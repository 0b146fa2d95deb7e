package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Entry;
import deckline.engine.lisp.eval.Kernel;
import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Values;

/** Calls a kernel form that has been passed as a function, such as the {@code +} in {@code (fold-left + 0 items)}. */
final class KernelEntry extends Entry {
    private final Machine machine;

    KernelEntry(Machine machine) {
        this.machine = machine;
    }

    /** Whether the form only ever evaluates its arguments. */
    static boolean takesValues(Kernel.Op op) {
        return switch (op) {
            case LET, SET, FN, MAC, QUOTE, WHILE -> false;
            default -> true;
        };
    }

    @Override
    public Object call(Object function, Object[] args) {
        if (((Kernel) function).op != Kernel.Op.ADD || args.length == 0) {
            return machine.call(function, args);
        }
        float sum = Values.number(args[0]);
        for (int i = 1; i < args.length; i++) {
            sum += Values.number(args[i]);
        }
        return new Num(sum);
    }

    @Override
    public Object call1(Object function, Object a) {
        return switch (((Kernel) function).op) {
            case CAR -> Values.car(a);
            case CDR -> Values.cdr(a);
            case LIST -> new Pair(a, Nil.NIL);
            default -> super.call1(function, a);
        };
    }

    @Override
    public Object call2(Object function, Object a, Object b) {
        return switch (((Kernel) function).op) {
            case ADD -> new Num(Values.number(a) + Values.number(b));
            case MULTIPLY -> new Num(Values.number(a) * Values.number(b));
            case LESS -> machine.bool(Values.number(a) < Values.number(b));
            case CONS -> new Pair(a, b);
            default -> super.call2(function, a, b);
        };
    }
}
