/** The window and the deck, as editors and panels see them. */
@NullMarked
package deckline.editors.kit.bench;

import org.jspecify.annotations.NullMarked;
