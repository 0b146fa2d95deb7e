package deckline.engine.display;

import static deckline.engine.display.Frame.BACKGROUND;
import static deckline.engine.display.Frame.COLUMNS;
import static deckline.engine.display.Frame.FOREGROUND;
import static deckline.engine.display.Frame.HALVES;
import static deckline.engine.display.Frame.LOWER_HALF;
import static deckline.engine.display.Frame.ROWS;
import static deckline.engine.display.Frame.UPPER_HALF;

/** The main display as a cart draws on it: cells, and a separate layer of half blocks. */
public final class Screen {
    public static final int CART_ROWS = ROWS - 2;

    private static final int LAST_ROW = ROWS - 1;

    private final char[] cells = new char[COLUMNS * ROWS];
    private final Font font;
    private final boolean halfBlocksOnTop;
    private int droppedWrites;

    public Screen(Font font, boolean halfBlocksOnTop) {
        this.font = font;
        this.halfBlocksOnTop = halfBlocksOnTop;
    }

    public void set(int column, int row, int code, boolean foreground, boolean background) {
        if (isCartRow(row)) {
            put(column, row, (code & 0xFF) | colours(foreground, background));
        }
    }

    /** Puts a byte in each cell, without wrapping. */
    public void print(int column, int row, boolean foreground, boolean background, String text) {
        if (isCartRow(row)) {
            write(column, row, colours(foreground, background), text);
        }
    }

    public void clearCells() {
        keepInCartRows(HALVES);
    }

    public void clearHalfBlocks() {
        keepInCartRows(~HALVES);
    }

    /** Lights or clears a rectangle of the 128x146 half-block layer, clipped to it. */
    public void halfBlocks(int x, int y, int width, int height, boolean lit) {
        int right = (int) Math.max(0, Math.min(COLUMNS, (long) x + width));
        int bottom = (int) Math.max(0, Math.min(2 * CART_ROWS, (long) y + height));
        for (int line = Math.max(0, y); line < bottom; line++) {
            int half = line % 2 == 0 ? UPPER_HALF : LOWER_HALF;
            int start = (1 + line / 2) * COLUMNS;
            for (int column = Math.max(0, x); column < right; column++) {
                cells[start + column] = (char) (lit ? cells[start + column] | half : cells[start + column] & ~half);
            }
        }
    }

    /** Draws the firmware's two rows, inverted, from deck text in which a "|" starts the right-hand part. */
    public void firmwareRows(String status, String hints) {
        firmwareRow(0, status);
        firmwareRow(LAST_ROW, hints);
    }

    /** How many of a cart's writes fell outside its rows. */
    public int droppedWrites() {
        return droppedWrites;
    }

    /** The share of the cells whose background is lit or that half blocks fill, from 0 to 1. */
    public double brightness() {
        int lit = 0;
        for (char cell : cells) {
            if ((cell & BACKGROUND) != 0 || (cell & HALVES) == HALVES) {
                lit++;
            }
        }
        return (double) lit / cells.length;
    }

    public Frame frame() {
        return new Frame(cells.clone(), font, halfBlocksOnTop);
    }

    private void firmwareRow(int row, String text) {
        int split = text.indexOf('|');
        String right = split < 0 ? "" : text.substring(split + 1);
        write(0, row, BACKGROUND, " ".repeat(COLUMNS));
        write(0, row, BACKGROUND, split < 0 ? text : text.substring(0, split));
        write(COLUMNS - right.length(), row, BACKGROUND, right);
    }

    private boolean isCartRow(int row) {
        if (row > 0 && row < LAST_ROW) {
            return true;
        }
        droppedWrites++;
        return false;
    }

    private void write(int column, int row, int colours, String text) {
        int end = (int) Math.min(COLUMNS, (long) column + Math.min(text.length(), COLUMNS));
        int rowStart = row * COLUMNS;
        for (int at = Math.max(0, column); at < end; at++) {
            cells[rowStart + at] =
                    (char) ((cells[rowStart + at] & HALVES) | (text.charAt(at - column) & 0xFF) | colours);
        }
    }

    private void put(int column, int row, int cell) {
        if (column >= 0 && column < COLUMNS) {
            int at = row * COLUMNS + column;
            cells[at] = (char) ((cells[at] & HALVES) | cell);
        }
    }

    private void keepInCartRows(int mask) {
        for (int at = COLUMNS; at < LAST_ROW * COLUMNS; at++) {
            cells[at] = (char) (cells[at] & mask);
        }
    }

    private static int colours(boolean foreground, boolean background) {
        return (foreground ? FOREGROUND : 0) | (background ? BACKGROUND : 0);
    }
}
