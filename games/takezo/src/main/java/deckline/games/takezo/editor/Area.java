package deckline.games.takezo.editor;

import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Square;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A rectangle of cells, edges included. */
record Area(int top, int left, int bottom, int right) {
    /** The cells that are drawn. A size that the game does not have is shown as the cart would take it. */
    static Area boardOf(Scenario scenario) {
        int last = Math.max(5, Math.min(11, scenario.size() | 1)) - 1;
        return new Area(0, 0, last, last);
    }

    /** There must be at least one cell. */
    static Area around(Collection<Square> cells) {
        var rows = cells.stream().mapToInt(Square::row).summaryStatistics();
        var columns = cells.stream().mapToInt(Square::column).summaryStatistics();
        return new Area(rows.getMin(), columns.getMin(), rows.getMax(), columns.getMax());
    }

    int rows() {
        return bottom - top + 1;
    }

    boolean contains(Square cell) {
        return nearest(cell).equals(cell);
    }

    Square nearest(Square cell) {
        return new Square(Math.max(top, Math.min(bottom, cell.row())), Math.max(left, Math.min(right, cell.column())));
    }

    List<Square> cells() {
        return IntStream.rangeClosed(top, bottom)
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(left, right).mapToObj(column -> new Square(row, column)))
                .toList();
    }

    static UnaryOperator<Square> shift(int rows, int columns) {
        return cell -> new Square(cell.row() + rows, cell.column() + columns);
    }

    /** The smallest shift that brings another area inside this one. */
    UnaryOperator<Square> drawIn(Area other) {
        return shift(
                Math.max(top - other.top, Math.min(0, bottom - other.bottom)),
                Math.max(left - other.left, Math.min(0, right - other.right)));
    }

    Square mirrorAcross(Square cell) {
        return new Square(cell.row(), left + right - cell.column());
    }

    Square mirrorDown(Square cell) {
        return new Square(top + bottom - cell.row(), cell.column());
    }

    /** A quarter turn clockwise, which keeps the top left corner. */
    Square rotate(Square cell) {
        return new Square(top + cell.column() - left, left + bottom - cell.row());
    }
}
