package deckline.engine.lisp.library;

import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.value.Args;
import java.util.Locale;

/** Arithmetic and bitwise primitives. */
enum MathCall implements HostCall {
    MOD,
    FLOOR,
    CEIL,
    ROUND,
    ABS,
    SQRT,
    POW,
    SIN,
    COS,
    TAN,
    ATAN2,
    BIT_AND,
    BIT_OR,
    BIT_XOR,
    BIT_NOT,
    BIT_SHL,
    BIT_SHR;

    @Override
    public String symbol() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    public Object call(Machine m, Host host, Args args) {
        return m.number(compute(args));
    }

    private double compute(Args args) {
        return switch (this) {
            case MOD -> Maths.mod(args.number(0), args.number(1));
            case FLOOR -> Maths.floor(args.number(0));
            case CEIL -> Maths.ceil(args.number(0));
            case ROUND -> Maths.round(args.number(0));
            case ABS -> Maths.abs(args.number(0));
            case SQRT -> Maths.sqrt(args.number(0));
            case POW -> Maths.pow(args.number(0), args.number(1));
            case SIN -> Math.sin(args.number(0));
            case COS -> Math.cos(args.number(0));
            case TAN -> Math.tan(args.number(0));
            case ATAN2 -> Math.atan2(args.number(0), args.number(1));
            case BIT_AND -> args.integer(0) & args.integer(1);
            case BIT_OR -> args.integer(0) | args.integer(1);
            case BIT_XOR -> args.integer(0) ^ args.integer(1);
            case BIT_NOT -> ~args.integer(0);
            case BIT_SHL -> args.integer(0) << args.integer(1);
            case BIT_SHR -> args.integer(0) >>> args.integer(1);
        };
    }
}
