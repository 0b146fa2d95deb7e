package deckline.engine.lisp.library;

import deckline.engine.lisp.eval.Formula;
import deckline.engine.lisp.value.Values;

/** The primitives that give a number: arithmetic, bits, and the bytes of a blob. */
enum NumberCall implements Formula {
    MOD("mod"),
    FLOOR("floor"),
    CEIL("ceil"),
    ROUND("round"),
    ABS("abs"),
    SQRT("sqrt"),
    POW("pow"),
    SIN("sin"),
    COS("cos"),
    TAN("tan"),
    ATAN2("atan2"),
    BIT_AND("bit-and"),
    BIT_OR("bit-or"),
    BIT_XOR("bit-xor"),
    BIT_NOT("bit-not"),
    BIT_SHL("bit-shl"),
    BIT_SHR("bit-shr"),
    BLOB_REF("blob-ref"),
    BLOB_SET("blob-set!"),
    BLOB_LENGTH("blob-length");

    final String symbol;

    NumberCall(String symbol) {
        this.symbol = symbol;
    }

    @Override
    public float apply(Object a, Object b, Object c) {
        return switch (this) {
            case BLOB_REF -> read(Values.blob(a, symbol), integer(b));
            case BLOB_SET -> write(Values.blob(a, symbol), integer(b), Values.octet(integer(c), symbol));
            case BLOB_LENGTH -> (float) Values.blob(a, symbol).length;
            case BIT_NOT -> (float) ~integer(a);
            case BIT_AND, BIT_OR, BIT_XOR, BIT_SHL, BIT_SHR -> (float) bits(integer(a), integer(b));
            case MOD -> Maths.mod(Values.number(a), Values.number(b));
            case POW -> Maths.pow(Values.number(a), Values.number(b));
            case ATAN2 -> (float) Math.atan2(Values.number(a), Values.number(b));
            default -> ofOne(Values.number(a));
        };
    }

    @Override
    public boolean changesNothing() {
        return this != BLOB_SET;
    }

    private float ofOne(float a) {
        return switch (this) {
            case FLOOR -> Maths.floor(a);
            case CEIL -> Maths.ceil(a);
            case ROUND -> Maths.round(a);
            case ABS -> Maths.abs(a);
            case SQRT -> Maths.sqrt(a);
            case SIN -> Maths.sin(a);
            case COS -> Maths.cos(a);
            default -> (float) Math.tan(a);
        };
    }

    private int bits(int a, int b) {
        return switch (this) {
            case BIT_AND -> a & b;
            case BIT_OR -> a | b;
            case BIT_XOR -> a ^ b;
            case BIT_SHL -> a << b;
            default -> a >>> b;
        };
    }

    private float read(byte[] blob, int index) {
        return (float) (blob[Values.index(index, blob.length, symbol)] & 0xFF);
    }

    private float write(byte[] blob, int index, int value) {
        blob[Values.index(index, blob.length, symbol)] = (byte) value;
        return (float) value;
    }

    private int integer(Object value) {
        return Values.integer(Values.number(value), symbol);
    }
}
