/** Puts scenarios into a cart, and plays them on its rules. */
@NullMarked
package deckline.games.takezo.match;

import org.jspecify.annotations.NullMarked;
