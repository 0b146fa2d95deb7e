package deckline.engine.lisp.fast;

import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Values;
import java.util.List;

/**
 * Integer arguments. The deck checks a primitive's arguments only after evaluating them all, so converting one must not
 * raise. A bad one becomes a code just above the least int, where no float lies, and the primitive raises in its turn.
 */
final class Whole {
    private static final List<String> TYPES =
            List.of("pair", "nil", "symbol", "string", "func", "macro", "prim", "cfunc", "ptr");
    private static final int FRACTION = Integer.MIN_VALUE + 1;
    private static final int FIRST_TYPE = FRACTION + 1;
    private static final int LAST_CODE = Integer.MIN_VALUE + 127;

    private Whole() {}

    static int of(float number) {
        int whole = (int) number;
        return (float) whole == number && whole != Integer.MAX_VALUE ? whole : FRACTION;
    }

    static int of(Object value) {
        return value instanceof Num number ? of(number.value) : wrongType(value);
    }

    static int of(Object value, float number) {
        return value == Cell.UNBOXED ? of(number) : of(value);
    }

    /** Raises if the argument is a code. */
    static int check(int whole, String primitive) {
        if (whole <= LAST_CODE) {
            checkLow(whole, primitive);
        }
        return whole;
    }

    static int and(int a, int b) {
        return check(a, "bit-and") & check(b, "bit-and");
    }

    static int or(int a, int b) {
        return check(a, "bit-or") | check(b, "bit-or");
    }

    static int xor(int a, int b) {
        return check(a, "bit-xor") ^ check(b, "bit-xor");
    }

    static int shiftLeft(int a, int b) {
        return check(a, "bit-shl") << check(b, "bit-shl");
    }

    static int shiftRight(int a, int b) {
        return check(a, "bit-shr") >>> check(b, "bit-shr");
    }

    private static int wrongType(Object value) {
        return FIRST_TYPE + TYPES.indexOf(Values.typeName(value));
    }

    private static void checkLow(int whole, String primitive) {
        if (whole == FRACTION) {
            throw new LispError(primitive + ": expected an integer");
        }
        if (whole != Integer.MIN_VALUE) {
            throw new LispError("expected number, got " + TYPES.get(whole - FIRST_TYPE));
        }
    }
}
