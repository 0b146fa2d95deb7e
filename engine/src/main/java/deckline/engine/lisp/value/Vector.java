package deckline.engine.lisp.value;

/** A fixed row of values. */
public final class Vector extends Container {
    public static final int BYTES_PER_ITEM = 8;

    public final Object[] items;

    public Vector(Object[] items) {
        this.items = items;
    }

    @Override
    public Object[] contents() {
        return items;
    }

    @Override
    public long storage() {
        return (long) BYTES_PER_ITEM * items.length;
    }
}
