/** The balance runs' and the generator's part of the scenario editor. */
@NullMarked
package deckline.games.takezo.trials;

import org.jspecify.annotations.NullMarked;
