/** The table in which a cart is reworded. */
@NullMarked
package deckline.editors.words;

import org.jspecify.annotations.NullMarked;
