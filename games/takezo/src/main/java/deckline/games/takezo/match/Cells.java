package deckline.games.takezo.match;

import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;

/** How {@code takezo/rules/state.lsp} numbers cells and units. */
final class Cells {
    /** One for each unit of both sides, after slot 0, which is nobody. */
    static final int UNIT_SLOTS = 2 * Scenario.MOST_UNITS + 1;

    private static final int STRIDE = 21;

    private Cells() {}

    static int of(Square square) {
        return STRIDE * (square.row() + 1) + square.column();
    }

    static Square square(int cell) {
        return new Square(cell / STRIDE - 1, cell % STRIDE);
    }

    /** The number of the unit at {@code index} in a side's list. */
    static int unit(Side side, int index) {
        return side.ordinal() * Scenario.MOST_UNITS + index + 1;
    }

    static Side sideOf(int unit) {
        return unit <= Scenario.MOST_UNITS ? Side.OPERATOR : Side.OPPONENT;
    }
}
