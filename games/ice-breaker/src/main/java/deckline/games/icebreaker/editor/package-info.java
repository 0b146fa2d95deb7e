/** The chain editor. */
@NullMarked
package deckline.games.icebreaker.editor;

import org.jspecify.annotations.NullMarked;
