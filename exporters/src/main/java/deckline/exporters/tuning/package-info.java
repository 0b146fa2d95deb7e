/** Puts a game's numbers and tables into a cart. */
@NullMarked
package deckline.exporters.tuning;

import org.jspecify.annotations.NullMarked;
