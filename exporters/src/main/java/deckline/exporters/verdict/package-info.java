/** What the studio can tell of each mission, whatever its game: whether it can be won, and how its bots fare. */
@NullMarked
package deckline.exporters.verdict;

import org.jspecify.annotations.NullMarked;
