/** Mistakes in a game's source, with their places. */
@NullMarked
package deckline.linker.problem;

import org.jspecify.annotations.NullMarked;
