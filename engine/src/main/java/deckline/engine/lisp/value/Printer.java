package deckline.engine.lisp.value;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;

/** Values as the deck prints them. */
public final class Printer {
    private static final int DIGITS = 7;
    private static final float FIRST_WITH_EXPONENT = 1e7f;
    private static final int LEAST_PLAIN_EXPONENT = -4;
    private static final int LONGEST_TEXT = 1 << 24;

    private final StringBuilder text = new StringBuilder();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    private Printer() {}

    /** With strings in quotes, as {@code repr} gives. */
    public static String write(Object value) {
        if (value instanceof Pair list) {
            return new Printer().list(list);
        }
        if (value instanceof String string) {
            return '"' + string.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
        }
        if (value instanceof Num number) {
            return number(number.value);
        }
        if (value instanceof Symbol symbol) {
            return symbol.name;
        }
        // The deck prints an address here. A fixed one keeps runs repeatable.
        return value instanceof Nil ? "nil" : "[" + Values.typeName(value) + " 0x000000000000]";
    }

    /** With a string bare, as {@code princ} gives. */
    public static String display(Object value) {
        return value instanceof String string ? string : write(value);
    }

    /** C's {@code %.7g}. */
    public static String number(float value) {
        int whole = (int) value;
        if ((float) whole == value && Math.abs(value) < FIRST_WITH_EXPONENT) {
            return whole == 0 && 1 / value < 0 ? "-0" : Integer.toString(whole);
        }
        if (!Float.isFinite(value)) {
            return Float.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
        }
        BigDecimal exact = new BigDecimal(value);
        BigDecimal rounded = exact.setScale(DIGITS - 1 - exponent(exact), RoundingMode.HALF_EVEN)
                .stripTrailingZeros();
        int exponent = exponent(rounded);
        if (exponent >= LEAST_PLAIN_EXPONENT && exponent < DIGITS) {
            return rounded.toPlainString();
        }
        String sign = exponent < 0 ? "e-" : "e+";
        String padding = Math.abs(exponent) < 10 ? "0" : "";
        return rounded.scaleByPowerOfTen(-exponent).toPlainString() + sign + padding + Math.abs(exponent);
    }

    /** The first digit's power of ten. The web player's BigDecimal can be one out in its own count of digits. */
    private static int exponent(BigDecimal number) {
        return number.unscaledValue().abs().toString().length() - number.scale() - 1;
    }

    /** Refuses to build a text of this length if no arena could hold it. */
    public static void checkLength(long length) {
        if (length > LONGEST_TEXT) {
            throw new LispError("out of memory");
        }
    }

    /** A pair that has been printed once, whether in a cycle or merely shared, prints as dots. */
    private String list(Pair outermost) {
        Deque<Object> rests = new ArrayDeque<>();
        item(outermost, rests);
        while (!rests.isEmpty()) {
            checkLength(text.length());
            Object rest = rests.pop();
            if (!(rest instanceof Pair pair)) {
                text.append(rest == Nil.NIL ? ")" : " . " + write(rest) + ")");
            } else if (seen.add(pair)) {
                text.append(' ');
                rests.push(pair.cdr);
                item(pair.car, rests);
            } else {
                text.append(" ...)");
            }
        }
        return text.toString();
    }

    private void item(Object value, Deque<Object> rests) {
        Object item = value;
        while (item instanceof Pair pair && seen.add(pair)) {
            text.append('(');
            rests.push(pair.cdr);
            item = pair.car;
        }
        text.append(item instanceof Pair ? "..." : write(item));
    }
}
