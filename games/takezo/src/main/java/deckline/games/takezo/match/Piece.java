package deckline.games.takezo.match;

import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;

/**
 * A unit in play.
 *
 * @param number what the cart knows it by
 * @param index its place in its side's list in the scenario
 * @param type the key of its row in the unit table
 * @param partner the number of the unit that it is paired with, or 0
 */
public record Piece(int number, Side side, int index, String type, Square at, int health, int partner) {}
