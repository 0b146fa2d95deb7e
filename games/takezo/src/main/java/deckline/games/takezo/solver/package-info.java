/** Proves what can be forced in a scenario, and finds wins against its own opponent. */
@NullMarked
package deckline.games.takezo.solver;

import org.jspecify.annotations.NullMarked;
