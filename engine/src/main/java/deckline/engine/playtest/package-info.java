/** What a playtester did, recorded so that it replays exactly. */
@NullMarked
package deckline.engine.playtest;

import org.jspecify.annotations.NullMarked;
