package deckline.games.takezo.match;

import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import deckline.games.takezo.scenario.UnitType;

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
