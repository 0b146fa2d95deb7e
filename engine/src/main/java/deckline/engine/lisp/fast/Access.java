package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.library.Maths;
import deckline.engine.lisp.library.Strings;
import deckline.engine.lisp.value.LispError;
import deckline.engine.lisp.value.Matrix;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Printer;
import deckline.engine.lisp.value.Table;
import deckline.engine.lisp.value.Values;

/** The container, string and random primitives as compiled code calls them. Integers arrive as {@link Whole} gives them. */
final class Access {
    private Access() {}

    static int blobRef(Object blob, int index) {
        if (blob instanceof byte[] bytes && index >= 0 && index < bytes.length) {
            return bytes[index] & 0xFF;
        }
        throw blobFault("blob-ref", blob, index, 0);
    }

    static int blobSet(Object blob, int index, int value) {
        if (blob instanceof byte[] bytes && index >= 0 && index < bytes.length && value >>> Byte.SIZE == 0) {
            bytes[index] = (byte) value;
            return value;
        }
        throw blobFault("blob-set!", blob, index, value);
    }

    /** Raises what comes before the range check, and otherwise gives that error. */
    private static LispError blobFault(String primitive, Object blob, int index, int value) {
        Values.blob(blob, primitive);
        Whole.check(index, primitive);
        Values.octet(Whole.check(value, primitive), primitive);
        return new LispError(primitive + ": index out of range");
    }

    static int blobLength(Object blob) {
        return Values.blob(blob, "blob-length").length;
    }

    static Object vectorRef(Object vector, int index) {
        Object[] items = Values.vector(vector, "vector-ref");
        return items[index(index, items.length, "vector-ref")];
    }

    static Object vectorSet(Object vector, int index, Object value) {
        Object[] items = Values.vector(vector, "vector-set!");
        items[index(index, items.length, "vector-set!")] = value;
        return value;
    }

    private static int index(int index, int length, String primitive) {
        return index >= 0 && index < length ? index : Values.index(Whole.check(index, primitive), length, primitive);
    }

    static int vectorLength(Object vector) {
        return Values.vector(vector, "vector-length").length;
    }

    static Object matrixRef(Object value, int row, int column) {
        Matrix matrix = Values.matrix(value, "matrix-ref");
        return matrix.items[
                matrix.index(Whole.check(row, "matrix-ref"), Whole.check(column, "matrix-ref"), "matrix-ref")];
    }

    static Object matrixSet(Object value, int row, int column, Object item) {
        String name = "matrix-set!";
        Matrix matrix = Values.matrix(value, name);
        matrix.items[matrix.index(Whole.check(row, name), Whole.check(column, name), name)] = item;
        return item;
    }

    static Object hashRef(Object table, Object key) {
        return hashRef(table, key, Nil.NIL);
    }

    static Object hashRef(Object table, Object key, Object fallback) {
        Object value = Values.table(table, "hash-ref").get(key);
        return value == null ? fallback : value;
    }

    static Object hashSet(Object value, Object key, Object item, Machine machine) {
        Table table = Values.table(value, "hash-set!");
        if (table.isCrowded()) {
            machine.reserve(table.storage(), "hash-set!");
        }
        table.put(key, item);
        return item;
    }

    static int randomBelow(int bound, Machine machine) {
        return Maths.randomBelow(Whole.check(bound, "rand-int"), machine);
    }

    static boolean hashHas(Object table, Object key) {
        return Values.table(table, "hash-has?").get(key) != null;
    }

    static int stringLength(Object text) {
        return Printer.display(text).length();
    }

    static Object stringRef(Object text, int index) {
        int code = Strings.byteAt(Printer.display(text), Whole.check(index, "string-ref"));
        return code < 0 ? Nil.NIL : Num.shared(code);
    }

    static Object substring(Object text, int from, int to) {
        return Strings.substring(Printer.display(text), Whole.check(from, "substring"), Whole.check(to, "substring"));
    }

    static Object search(Object text, Object part) {
        int at = Printer.display(text).indexOf(Printer.display(part));
        return at < 0 ? Nil.NIL : Num.shared(at);
    }

    static Object split(Object text, int separator) {
        return Strings.split(
                Printer.display(text), Values.octet(Whole.check(separator, "string-split"), "string-split"));
    }

    static Object append(Object only) {
        return Printer.display(only);
    }

    static Object append(Object first, Object second) {
        return Strings.append(Printer.display(first), Printer.display(second));
    }

    static Object append(Object first, Object second, Object third) {
        return append(first, append(second, third));
    }

    static Object charToString(int code) {
        return Strings.ofByte(Values.octet(Whole.check(code, "char->string"), "char->string"));
    }

    static Object numberToString(float number) {
        return Printer.number(number);
    }
}
