/** The text command. */
@NullMarked
package deckline.studio.text;

import org.jspecify.annotations.NullMarked;
