/** Art for the deck's screen. */
@NullMarked
package deckline.content.picture;

import org.jspecify.annotations.NullMarked;
