/** The checks of a project's own Lisp: that it links, and that its tests pass. */
@NullMarked
package deckline.exporters.game;

import org.jspecify.annotations.NullMarked;
