package deckline.engine.lisp.value;

/** Where a variable's value is kept. Compiled code stores numbers here without boxing them. */
public abstract class Cell extends Value {
    /** Stands for the number that is kept beside it. */
    public static final Object UNBOXED = new Num(Float.NaN);

    /** Whether the interpreter must be told before the next write. */
    public boolean watched;

    private Object value;
    private float number;

    protected Cell(Object value) {
        this.value = value;
    }

    public final Object get() {
        Object held = value;
        return held == UNBOXED ? new Num(number) : held;
    }

    public final float getNumber() {
        Object held = value;
        return held == UNBOXED ? number : Values.number(held);
    }

    /** The value, or {@link #UNBOXED}. */
    public final Object peek() {
        return value;
    }

    /** The number that {@link #UNBOXED} stands for. */
    public final float peekNumber() {
        return number;
    }

    public final void set(Object newValue) {
        value = newValue;
    }

    public final void setNumber(float newNumber) {
        number = newNumber;
        if (value != UNBOXED) {
            value = UNBOXED;
        }
    }
}
