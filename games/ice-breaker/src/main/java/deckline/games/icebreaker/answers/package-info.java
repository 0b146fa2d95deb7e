/** The solver's and the generator's part of the chain editor. */
@NullMarked
package deckline.games.icebreaker.answers;

import org.jspecify.annotations.NullMarked;
