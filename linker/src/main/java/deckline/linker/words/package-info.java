/** The texts that a game shows: their keys, placeholders and room, and a cart's own wording of them. */
@NullMarked
package deckline.linker.words;

import org.jspecify.annotations.NullMarked;
