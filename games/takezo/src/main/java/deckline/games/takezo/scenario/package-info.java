/** Takezo's missions: scenarios, and the rules that they must keep. */
@NullMarked
package deckline.games.takezo.scenario;

import org.jspecify.annotations.NullMarked;
