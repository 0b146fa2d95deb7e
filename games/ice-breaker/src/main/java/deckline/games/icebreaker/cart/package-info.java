/** Puts chains into a cart, and runs them on its rules. */
@NullMarked
package deckline.games.icebreaker.cart;

import org.jspecify.annotations.NullMarked;
