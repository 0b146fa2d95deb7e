/** A board as a drawing, and where on it a player is. */
@NullMarked
package deckline.games.takezo.map;

import org.jspecify.annotations.NullMarked;
