/** The chart of a cart's difficulty. */
@NullMarked
package deckline.editors.difficulty;

import org.jspecify.annotations.NullMarked;
