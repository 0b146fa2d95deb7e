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

    /** Where a cell is in {@code items}. */
    public int index(int row, int column, String primitive) {
        return Values.index(row, rows, primitive) * columns + Values.index(column, columns, primitive);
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
