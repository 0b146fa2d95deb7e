package deckline.engine.lisp.value;

/** A fixed grid of values, stored row by row. */
public final class Matrix extends Container {
    public final int rows;
    public final int columns;
    public final Object[] items;

    public Matrix(int rows, int columns, Object[] items) {
        this.rows = rows;
        this.columns = columns;
        this.items = items;
    }

    @Override
    public Object[] contents() {
        return items;
    }

    @Override
    public long storage() {
        return (long) Vector.BYTES_PER_ITEM * items.length;
    }
}
