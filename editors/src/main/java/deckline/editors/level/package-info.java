/** The editor for the levels of a project's own game. */
@NullMarked
package deckline.editors.level;

import org.jspecify.annotations.NullMarked;
