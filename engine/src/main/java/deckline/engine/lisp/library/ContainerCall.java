package deckline.engine.lisp.library;

import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.value.Args;
import deckline.engine.lisp.value.Container;
import deckline.engine.lisp.value.Matrix;
import deckline.engine.lisp.value.Table;
import deckline.engine.lisp.value.Values;
import deckline.engine.lisp.value.Vector;
import java.util.Arrays;
import java.util.Objects;

/** Vectors, matrices, blobs and hash tables. */
enum ContainerCall implements HostCall {
    MAKE_VECTOR("make-vector"),
    VECTOR("vector"),
    VECTOR_LENGTH("vector-length"),
    IS_VECTOR("vector?"),
    MAKE_MATRIX("make-matrix"),
    MATRIX_SET("matrix-set!"),
    MATRIX_ROWS("matrix-rows"),
    MATRIX_COLS("matrix-cols"),
    IS_MATRIX("matrix?"),
    MAKE_BLOB("make-blob"),
    IS_BLOB("blob?"),
    MAKE_TABLE("make-hash-table"),
    TABLE_SET("hash-set!"),
    TABLE_REF("hash-ref"),
    TABLE_HAS("hash-has?"),
    TABLE_DELETE("hash-del!"),
    TABLE_COUNT("hash-count"),
    TABLE_KEYS("hash-keys"),
    IS_TABLE("hash-table?");

    private static final int MOST_ELEMENTS = 1 << 24;
    private static final int PASSES_OVER_A_KEY = 5;

    private final String symbol;

    ContainerCall(String symbol) {
        this.symbol = symbol;
    }

    @Override
    public String symbol() {
        return symbol;
    }

    @Override
    public Object call(Machine m, Host host, Args args) {
        return switch (this) {
            case MAKE_VECTOR -> makeVector(m, args);
            case VECTOR -> adopt(m, args, new Vector(args.all()), 2);
            case VECTOR_LENGTH -> m.number(args.vector(0).length);
            case IS_VECTOR -> m.bool(args.get(0) instanceof Vector);
            case MAKE_MATRIX -> makeMatrix(m, args);
            case MATRIX_SET -> setCell(args);
            case MATRIX_ROWS -> m.number(matrix(args).rows);
            case MATRIX_COLS -> m.number(matrix(args).columns);
            case IS_MATRIX -> m.bool(args.get(0) instanceof Matrix);
            case MAKE_BLOB -> makeBlob(m, args);
            case IS_BLOB -> m.bool(args.get(0) instanceof byte[]);
            case MAKE_TABLE -> adopt(m, args, new Table(), 1);
            case TABLE_SET -> put(m, args);
            case TABLE_REF -> Objects.requireNonNullElse(table(args).get(key(m, args)), args.optional(2));
            case TABLE_HAS -> m.bool(table(args).get(key(m, args)) != null);
            case TABLE_DELETE -> m.bool(table(args).remove(key(m, args)));
            case TABLE_COUNT -> m.number(table(args).size());
            case TABLE_KEYS -> keys(m, table(args));
            case IS_TABLE -> m.bool(args.get(0) instanceof Table);
        };
    }

    private static Object adopt(Machine m, Args args, Container container, int slots) {
        m.charge(1, slots);
        m.reserve(container.storage(), args.primitive());
        return container;
    }

    private static Object makeVector(Machine m, Args args) {
        int length = args.integer(0);
        m.charge(1, 2);
        return new Vector(filled(m, args, checkLength(args, length), args.optional(1)));
    }

    private static Object makeMatrix(Machine m, Args args) {
        int rows = args.integer(0);
        int columns = args.integer(1);
        m.charge(1, 2);
        if (rows < 0 || columns < 0) {
            throw args.error(rows < 0 ? "negative rows" : "negative cols");
        }
        if ((long) rows * columns > MOST_ELEMENTS) {
            throw args.error("size too large");
        }
        return new Matrix(rows, columns, filled(m, args, rows * columns, args.optional(2)));
    }

    private static Object[] filled(Machine m, Args args, int length, Object value) {
        m.reserve((long) length * Vector.BYTES_PER_ITEM, args.primitive());
        Object[] items = new Object[length];
        Arrays.fill(items, value);
        return items;
    }

    private static Object makeBlob(Machine m, Args args) {
        int length = args.integer(0);
        int value = args.count() > 1 ? args.octet(1) : 0;
        m.charge(1, 1);
        m.reserve(checkLength(args, length), args.primitive());
        byte[] blob = new byte[length];
        Arrays.fill(blob, (byte) value);
        return blob;
    }

    private static int checkLength(Args args, int length) {
        if (length < 0 || length > MOST_ELEMENTS) {
            throw args.error(length < 0 ? "negative length" : "length too large");
        }
        return length;
    }

    private Object setCell(Args args) {
        Matrix matrix = matrix(args);
        int row = args.integer(1);
        int column = args.integer(2);
        Object value = args.get(3);
        matrix.items[matrix.index(row, column, symbol)] = value;
        return value;
    }

    private Object put(Machine m, Args args) {
        Table table = table(args);
        Object key = key(m, args);
        Object value = args.get(2);
        if (table.isCrowded()) {
            m.reserve(table.storage(), args.primitive());
        }
        table.put(key, value);
        return value;
    }

    /** A string is gone through to hash it, and then it and its match are measured and copied. */
    private static Object key(Machine m, Args args) {
        Object key = args.get(1);
        if (key instanceof String text) {
            m.countText(text, text, PASSES_OVER_A_KEY);
        }
        return key;
    }

    private static Object keys(Machine m, Table table) {
        m.charge(table.size(), table.size() == 0 ? 2 : 3);
        return table.keys();
    }

    private Matrix matrix(Args args) {
        return Values.matrix(args.get(0), symbol);
    }

    private Table table(Args args) {
        return Values.table(args.get(0), symbol);
    }
}
