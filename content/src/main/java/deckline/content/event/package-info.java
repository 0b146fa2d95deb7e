/** A game's events and values, the conditions on them, and the triggers that a mission hangs on them. */
@NullMarked
package deckline.content.event;

import org.jspecify.annotations.NullMarked;
