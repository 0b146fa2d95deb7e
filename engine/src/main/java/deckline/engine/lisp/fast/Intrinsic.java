package deckline.engine.lisp.fast;

import static deckline.engine.lisp.fast.Rep.BOOL;
import static deckline.engine.lisp.fast.Rep.DUAL;
import static deckline.engine.lisp.fast.Rep.FLOAT;
import static deckline.engine.lisp.fast.Rep.INT;
import static deckline.engine.lisp.fast.Rep.OBJECT;
import static deckline.engine.lisp.fast.Rep.SHAPE;
import static deckline.engine.lisp.fast.Rep.VOID;
import static deckline.engine.lisp.fast.Rep.WHOLE;

import deckline.engine.lisp.library.Maths;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A kernel form or primitive that compiles to one static call, with no argument array and no boxing. */
enum Intrinsic {
    CONS("", Ops.class, "cons", OBJECT, OBJECT, OBJECT),
    CAR("", Ops.class, "car", OBJECT, SHAPE),
    CDR("", Ops.class, "cdr", OBJECT, SHAPE),
    ATOM("", Ops.class, "atom", BOOL, SHAPE),
    PAIR("", Ops.class, "pair", OBJECT, SHAPE),
    SETCAR("", Ops.class, "setCar", VOID, OBJECT, OBJECT),
    SETCDR("", Ops.class, "setCdr", VOID, OBJECT, OBJECT),
    NUMBER("", Ops.class, "number", FLOAT, FLOAT),
    MOD("mod", Ops.class, "mod", FLOAT, DUAL, DUAL),
    FLOOR("floor", Maths.class, "floor", FLOAT, FLOAT),
    CEIL("ceil", Maths.class, "ceil", FLOAT, FLOAT),
    ROUND("round", Maths.class, "round", FLOAT, FLOAT),
    ABS("abs", Maths.class, "abs", FLOAT, FLOAT),
    SQRT("sqrt", Maths.class, "sqrt", FLOAT, FLOAT),
    SIN("sin", Maths.class, "sin", FLOAT, FLOAT),
    COS("cos", Maths.class, "cos", FLOAT, FLOAT),
    RAND("rand", Maths.class, "rand", FLOAT),
    RAND_INT("rand-int", Access.class, "randomBelow", INT, WHOLE),
    BIT_AND("bit-and", Whole.class, "and", INT, WHOLE, WHOLE),
    BIT_OR("bit-or", Whole.class, "or", INT, WHOLE, WHOLE),
    BIT_XOR("bit-xor", Whole.class, "xor", INT, WHOLE, WHOLE),
    BIT_SHL("bit-shl", Whole.class, "shiftLeft", INT, WHOLE, WHOLE),
    BIT_SHR("bit-shr", Whole.class, "shiftRight", INT, WHOLE, WHOLE),
    BLOB_REF("blob-ref", Access.class, "blobRef", INT, SHAPE, WHOLE),
    BLOB_SET("blob-set!", Access.class, "blobSet", INT, SHAPE, WHOLE, WHOLE),
    BLOB_LENGTH("blob-length", Access.class, "blobLength", INT, SHAPE),
    VECTOR_REF("vector-ref", Access.class, "vectorRef", OBJECT, SHAPE, WHOLE),
    VECTOR_SET("vector-set!", Access.class, "vectorSet", OBJECT, SHAPE, WHOLE, OBJECT),
    VECTOR_LENGTH("vector-length", Access.class, "vectorLength", INT, SHAPE),
    MATRIX_REF("matrix-ref", Access.class, "matrixRef", OBJECT, SHAPE, WHOLE, WHOLE),
    MATRIX_SET("matrix-set!", Access.class, "matrixSet", OBJECT, SHAPE, WHOLE, WHOLE, OBJECT),
    HASH_REF("hash-ref", Access.class, "hashRef", OBJECT, SHAPE, OBJECT),
    HASH_REF_OR("hash-ref", Access.class, "hashRef", OBJECT, SHAPE, OBJECT, OBJECT),
    HASH_SET("hash-set!", Access.class, "hashSet", OBJECT, SHAPE, OBJECT, OBJECT),
    HASH_HAS("hash-has?", Access.class, "hashHas", BOOL, SHAPE, OBJECT),
    STRING_LENGTH("string-length", Access.class, "stringLength", INT, OBJECT),
    STRING_REF("string-ref", Access.class, "stringRef", OBJECT, OBJECT, WHOLE),
    SUBSTRING("substring", Access.class, "substring", OBJECT, OBJECT, WHOLE, WHOLE),
    SEARCH("string-search", Access.class, "search", OBJECT, OBJECT, OBJECT),
    SPLIT("string-split", Access.class, "split", OBJECT, OBJECT, WHOLE),
    APPEND_ONE("string-append", Access.class, "append", OBJECT, OBJECT),
    APPEND("string-append", Access.class, "append", OBJECT, OBJECT, OBJECT),
    APPEND_THREE("string-append", Access.class, "append", OBJECT, OBJECT, OBJECT, OBJECT),
    CHAR_TO_STRING("char->string", Access.class, "charToString", OBJECT, WHOLE),
    NUMBER_TO_STRING("number->string", Access.class, "numberToString", OBJECT, FLOAT);

    private static final int GREATEST_BYTE = 255;

    private final String primitive;
    final Class<?> owner;
    final String method;

    /** What the method returns. The Lisp value of a VOID one is nil. */
    final Rep result;

    @SuppressWarnings("ImmutableEnumChecker")
    final List<Rep> parameters;

    Intrinsic(String primitive, Class<?> owner, String method, Rep result, Rep... parameters) {
        this.primitive = primitive;
        this.owner = owner;
        this.method = method;
        this.result = result;
        this.parameters = List.of(parameters);
    }

    static @Nullable Intrinsic find(String primitive, int arguments) {
        for (Intrinsic intrinsic : values()) {
            if (intrinsic.primitive.equals(primitive) && intrinsic.parameters.size() == arguments) {
                return intrinsic;
            }
        }
        return null;
    }

    /** Whether the method takes the machine, after its arguments. */
    boolean takesMachine() {
        return switch (this) {
            case SETCAR, SETCDR, RAND, RAND_INT, HASH_SET -> true;
            default -> false;
        };
    }

    /** What is known of the result, given what is known of the arguments. */
    Fact fact(List<Fact> args) {
        return args.isEmpty() ? Fact.of(result) : fact(args.get(0), args.get(args.size() - 1));
    }

    private Fact fact(Fact a, Fact b) {
        boolean naturals = a.isNatural() && b.isNatural();
        return switch (this) {
            case BLOB_REF, BLOB_SET -> Fact.between(0, GREATEST_BYTE);
            case BLOB_LENGTH, VECTOR_LENGTH, STRING_LENGTH -> Fact.between(0, Fact.EXACT);
            case BIT_AND -> Fact.between(0, Math.min(greatest(a), greatest(b)));
            case BIT_OR, BIT_XOR -> Fact.between(0, naturals ? a.high() + b.high() : Long.MAX_VALUE);
            case BIT_SHR, RAND_INT -> Fact.between(0, greatest(a));
            case BIT_SHL -> naturals && b.high() < 24 ? Fact.between(0, (long) a.high() << b.high()) : Fact.FLOAT;
            case MOD -> naturals && b.low() > 0 ? Fact.between(0, b.high() - 1) : Fact.FLOAT;
            default -> result == VOID ? Fact.BOOL : Fact.of(result);
        };
    }

    private static long greatest(Fact mask) {
        return mask.isNatural() ? mask.high() : Long.MAX_VALUE;
    }
}
