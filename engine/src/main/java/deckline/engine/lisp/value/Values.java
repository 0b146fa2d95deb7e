package deckline.engine.lisp.value;

import java.util.ArrayList;
import java.util.List;

/** Type checks and equality, with the deck's error messages. */
public final class Values {
    private Values() {}

    public static String typeName(Object value) {
        if (value instanceof Value typed) {
            return typed.typeName();
        }
        if (value instanceof String) {
            return "string";
        }
        return value instanceof Nil ? "nil" : "ptr";
    }

    public static LispError expected(String type, Object actual) {
        return mismatch(actual, "expected " + type + ", got " + typeName(actual));
    }

    private static LispError mismatch(Object actual, String message) {
        return new LispError(actual == Args.MISSING ? missingArgument(Nil.NIL) : message);
    }

    /** The error for an argument list that ends with {@code rest} where another argument is needed. */
    public static String missingArgument(Object rest) {
        return rest == Nil.NIL ? "too few arguments" : "dotted pair in argument list";
    }

    public static boolean isTrue(Object value) {
        return value != Nil.NIL;
    }

    public static float number(Object value) {
        if (value instanceof Num number) {
            return number.value;
        }
        throw expected("number", value);
    }

    /** A whole number that fits 32 bits, as the named primitive demands. */
    public static int integer(float value, String primitive) {
        int whole = (int) value;
        if ((float) whole != value || whole == Integer.MAX_VALUE) {
            throw new LispError(primitive + ": expected an integer");
        }
        return whole;
    }

    public static int octet(int value, String primitive) {
        if (value >>> Byte.SIZE != 0) {
            throw new LispError(primitive + ": expected byte 0..255");
        }
        return value;
    }

    public static byte[] blob(Object value, String primitive) {
        if (value instanceof byte[] blob) {
            return blob;
        }
        throw mismatch(value, primitive + ": not a blob");
    }

    public static Object[] vector(Object value, String primitive) {
        if (value instanceof Vector vector) {
            return vector.items;
        }
        throw mismatch(value, primitive + ": not a vector");
    }

    public static Matrix matrix(Object value, String primitive) {
        if (value instanceof Matrix matrix) {
            return matrix;
        }
        throw mismatch(value, primitive + ": not a matrix");
    }

    public static Table table(Object value, String primitive) {
        if (value instanceof Table table) {
            return table;
        }
        throw new LispError(primitive + ": not a hash table");
    }

    public static int index(int index, int length, String primitive) {
        if (index < 0 || index >= length) {
            throw new LispError(primitive + ": index out of range");
        }
        return index;
    }

    public static Pair pair(Object value) {
        if (value instanceof Pair pair) {
            return pair;
        }
        throw expected("pair", value);
    }

    public static Object car(Object list) {
        return list == Nil.NIL ? list : pair(list).car;
    }

    public static Object cdr(Object list) {
        return list == Nil.NIL ? list : pair(list).cdr;
    }

    /** The kernel's {@code is}: numbers and strings by value, all else by identity. */
    public static boolean is(Object a, Object b) {
        if (a instanceof Num number) {
            return a == b || isNumber(b, number.value);
        }
        return a == b || (a instanceof String text && text.equals(b));
    }

    public static boolean isNumber(Object value, float number) {
        return value instanceof Num other && other.value == number;
    }

    /** A list of the items from {@code start} on. */
    public static Object list(Object[] items, int start) {
        Object list = Nil.NIL;
        for (int i = items.length - 1; i >= start; i--) {
            list = new Pair(items[i], list);
        }
        return list;
    }

    /** The items of a proper list. */
    public static List<Object> items(Object list) {
        List<Object> items = new ArrayList<>();
        Object behind = list;
        for (Object rest = list; rest != Nil.NIL; ) {
            items.add(car(rest));
            rest = cdr(rest);
            behind = items.size() % 2 == 0 ? cdr(behind) : behind;
            if (rest == behind) {
                throw new LispError("list is circular");
            }
        }
        return items;
    }
}
