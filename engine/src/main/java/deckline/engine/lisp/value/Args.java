package deckline.engine.lisp.value;

/** The arguments of one call to a primitive. Each accessor raises the deck's error for a missing or wrong one. */
public final class Args {
    /** Stands for an argument that was left out. It fails every type check, as too few arguments. */
    public static final Object MISSING = new Object();

    private final String primitive;
    private final Object[] values;

    public Args(String primitive, Object[] values) {
        this.primitive = primitive;
        this.values = values;
    }

    /** The name of the primitive that is called. */
    public String primitive() {
        return primitive;
    }

    public int count() {
        return values.length;
    }

    public Object get(int index) {
        if (index >= values.length) {
            throw new LispError(Values.missingArgument(Nil.NIL));
        }
        return values[index];
    }

    /** The argument, or nil if it was left out. */
    public Object optional(int index) {
        return index < values.length ? values[index] : Nil.NIL;
    }

    public Object orMissing(int index) {
        return index < values.length ? values[index] : MISSING;
    }

    public float number(int index) {
        return Values.number(get(index));
    }

    public int integer(int index) {
        return Values.integer(number(index), primitive);
    }

    public int octet(int index) {
        return Values.octet(integer(index), primitive);
    }

    /** Any value, as {@code princ} shows it. */
    public String text(int index) {
        return Printer.display(get(index));
    }

    public byte[] blob(int index) {
        return Values.blob(get(index), primitive);
    }

    public Object[] vector(int index) {
        return Values.vector(get(index), primitive);
    }

    /** The array of all arguments, which the primitive may keep. */
    public Object[] all() {
        return values;
    }

    /** An error that starts with the primitive's name. */
    public LispError error(String message) {
        return new LispError(primitive + ": " + message);
    }
}
