/** The scenario editor. */
@NullMarked
package deckline.games.takezo.editor;

import org.jspecify.annotations.NullMarked;
