package deckline.exporters.scenario;

import deckline.content.scenario.Side;
import deckline.content.scenario.Square;
import deckline.content.scenario.UnitType;

/**
 * A unit in play.
 *
 * @param number 1 to 11 for the operator's and 12 to 22 for the opponent's, in the scenario's order
 * @param partner the number of the unit that it is paired with, or 0
 */
public record Piece(int number, UnitType type, Square at, int health, int partner) {
    public Side side() {
        return Cells.sideOf(number);
    }
}
