package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Kernel;
import java.util.List;

/** Rewrites the kernel forms that only evaluate their arguments in terms of a few expressions. */
final class Lowering {
    /** Each argument is a level of nesting, which the later passes recurse through. */
    private static final int MOST_ARGUMENTS = 300;

    private Lowering() {}

    static Expr fixed(Kernel.Op op, List<Expr> args) {
        Expr first = args.get(0);
        return switch (op) {
            case CONS -> new Expr.Inline(Intrinsic.CONS, args);
            case CAR -> inline(Intrinsic.CAR, first);
            case CDR -> inline(Intrinsic.CDR, first);
            case ATOM -> inline(Intrinsic.ATOM, first);
            case NOT -> new Expr.Not(first);
            case SETCAR -> inline(Intrinsic.SETCAR, inline(Intrinsic.PAIR, first), args.get(1));
            case SETCDR -> inline(Intrinsic.SETCDR, inline(Intrinsic.PAIR, first), args.get(1));
            default -> new Expr.Compare(op, first, args.get(1));
        };
    }

    static Expr variadic(Kernel.Op op, List<Expr> args) {
        if (args.size() > MOST_ARGUMENTS) {
            throw new Program.TooLarge();
        }
        if (args.isEmpty()) {
            return Expr.NIL;
        }
        Expr first = args.get(0);
        List<Expr> rest = args.subList(1, args.size());
        return switch (op) {
            case LIST -> inline(Intrinsic.CONS, first, variadic(op, rest));
            case IF ->
                rest.isEmpty() ? first : new Expr.If(first, rest.get(0), variadic(op, rest.subList(1, rest.size())));
            case AND -> rest.isEmpty() ? first : new Expr.If(first, variadic(op, rest), Expr.NIL);
            case OR -> rest.isEmpty() ? first : new Expr.Or(first, variadic(op, rest));
            default -> arithmetic(op, first, rest);
        };
    }

    private static Expr arithmetic(Kernel.Op op, Expr first, List<Expr> rest) {
        Expr result = rest.isEmpty() ? inline(Intrinsic.NUMBER, first) : first;
        for (Expr operand : rest) {
            result = new Expr.Arithmetic(op, result, operand);
        }
        return result;
    }

    private static Expr inline(Intrinsic intrinsic, Expr... args) {
        return new Expr.Inline(intrinsic, List.of(args));
    }
}
