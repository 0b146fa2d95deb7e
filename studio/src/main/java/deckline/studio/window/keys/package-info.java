/** The settings for the keyboard. */
@NullMarked
package deckline.studio.window.keys;

import org.jspecify.annotations.NullMarked;
