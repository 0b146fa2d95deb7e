/** The picture editor. */
@NullMarked
package deckline.editors.picture;

import org.jspecify.annotations.NullMarked;
