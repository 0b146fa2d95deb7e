/** ICE Breaker's missions: chains of systems, and the rules that they must keep. */
@NullMarked
package deckline.games.icebreaker.chain;

import org.jspecify.annotations.NullMarked;
