package deckline.games.takezo.editor;

import deckline.games.takezo.scenario.Square;
import javafx.geometry.Point2D;

/** Where a board's cells lie in a drawing, in whole pixels. */
record BoardShape(double left, double top, double cell, int size) {
    private static final double LARGEST_CELL = 96;

    /** Centred, with a margin on every side. */
    static BoardShape fitting(double width, double height, int size, double margin) {
        double cell = Math.max(4, Math.min(LARGEST_CELL, Math.floor((Math.min(width, height) - 2 * margin) / size)));
        return new BoardShape(
                Math.floor((width - cell * size) / 2), Math.floor((height - cell * size) / 2), cell, size);
    }

    double edge() {
        return cell * size;
    }

    double x(Square square) {
        return left + cell * square.column();
    }

    double y(Square square) {
        return top + cell * square.row();
    }

    Point2D centre(Square square) {
        return new Point2D(x(square) + cell / 2, y(square) + cell / 2);
    }

    /** It may be off the board. */
    Square at(double x, double y) {
        return new Square((int) Math.floor((y - top) / cell), (int) Math.floor((x - left) / cell));
    }
}
