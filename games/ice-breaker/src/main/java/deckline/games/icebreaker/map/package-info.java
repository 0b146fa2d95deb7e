/** A chain as a drawing, and where in it a player is. */
@NullMarked
package deckline.games.icebreaker.map;

import org.jspecify.annotations.NullMarked;
