package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Kernel;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;

/**
 * What is known of a value: the representation that holds it, and for an INT its least and greatest values. VOID means
 * that nothing is known to reach this point yet.
 */
record Fact(Rep rep, int low, int high) {
    /** Floats hold every whole number up to this. */
    static final int EXACT = 1 << 24;

    static final Fact NOTHING = of(Rep.VOID);
    static final Fact FLOAT = of(Rep.FLOAT);
    static final Fact BOOL = of(Rep.BOOL);
    static final Fact OBJECT = of(Rep.OBJECT);
    static final Fact DUAL = of(Rep.DUAL);

    static Fact of(Rep rep) {
        return new Fact(rep, 0, 0);
    }

    static Fact between(long low, long high) {
        return low >= -EXACT && high <= EXACT ? new Fact(Rep.INT, (int) low, (int) high) : FLOAT;
    }

    static Fact ofConstant(Object value) {
        if (!(value instanceof Num number)) {
            return value == Nil.NIL ? BOOL : OBJECT;
        }
        int whole = (int) number.value;
        return Float.compare((float) whole, number.value) == 0 ? between(whole, whole) : FLOAT;
    }

    static Fact ofArithmetic(Kernel.Op op, Fact a, Fact b) {
        if (a.rep != Rep.INT || b.rep != Rep.INT) {
            return FLOAT;
        }
        return switch (op) {
            case ADD -> between(a.low + b.low, a.high + b.high);
            case SUBTRACT -> between(a.low - b.high, a.high - b.low);
            // Zero times a negative number is -0.
            case MULTIPLY ->
                a.isNatural() && b.isNatural() ? between((long) a.low * b.low, (long) a.high * b.high) : FLOAT;
            default -> FLOAT;
        };
    }

    boolean isNatural() {
        return rep == Rep.INT && low >= 0;
    }

    /** Written out because a record's own is slow to link, and the compiler usually runs cold. */
    boolean same(Fact other) {
        return rep == other.rep && low == other.low && high == other.high;
    }

    Fact join(Fact other) {
        if (rep == Rep.VOID || other.rep == Rep.VOID) {
            return rep == Rep.VOID ? other : this;
        }
        if (rep == other.rep) {
            return new Fact(rep, Math.min(low, other.low), Math.max(high, other.high));
        }
        if (rep.isNumber() && other.rep.isNumber()) {
            return FLOAT;
        }
        return mayBeUnboxed() || other.mayBeUnboxed() ? DUAL : OBJECT;
    }

    private boolean mayBeUnboxed() {
        return rep.isNumber() || rep == Rep.DUAL;
    }
}
