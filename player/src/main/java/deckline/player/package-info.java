/** Makes the one-file page in which a cart plays. */
@NullMarked
package deckline.player;

import org.jspecify.annotations.NullMarked;
