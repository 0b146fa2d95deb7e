/** Choosing from a list by typing a few letters. */
@NullMarked
package deckline.studio.window.picker;

import org.jspecify.annotations.NullMarked;
