package deckline.engine.lisp.value;

/** A number. Each instance is one arena object, so metered code never shares one that the deck would not. */
public final class Num extends Value {
    private static final int LEAST_SHARED = -128;
    private static final Num[] SHARED = new Num[1152];

    static {
        for (int i = 0; i < SHARED.length; i++) {
            SHARED[i] = new Num((float) (i + LEAST_SHARED));
        }
    }

    public final float value;

    public Num(float value) {
        this.value = value;
    }

    /** A number whose identity does not matter, because nothing counts it. */
    public static Num shared(int value) {
        int index = value - LEAST_SHARED;
        return index >= 0 && index < SHARED.length ? SHARED[index] : new Num((float) value);
    }

    @Override
    public String typeName() {
        return "number";
    }

    @Override
    public String toString() {
        return Printer.number(value);
    }
}
