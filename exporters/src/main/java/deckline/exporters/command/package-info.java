/** What a command is, so that the studio and the games can each offer some. */
@NullMarked
package deckline.exporters.command;

import org.jspecify.annotations.NullMarked;
