/** Takezo's commands. */
@NullMarked
package deckline.games.takezo.command;

import org.jspecify.annotations.NullMarked;
