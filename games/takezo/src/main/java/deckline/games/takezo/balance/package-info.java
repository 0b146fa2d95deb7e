/** Measures scenarios by playing them with bots, and generates them. */
@NullMarked
package deckline.games.takezo.balance;

import org.jspecify.annotations.NullMarked;
