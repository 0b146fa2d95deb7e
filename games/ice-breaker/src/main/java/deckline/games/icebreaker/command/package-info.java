/** ICE Breaker's commands. */
@NullMarked
package deckline.games.icebreaker.command;

import org.jspecify.annotations.NullMarked;
