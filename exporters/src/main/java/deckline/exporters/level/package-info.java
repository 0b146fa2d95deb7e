/** Puts the levels of a project's own game into a cart, and solves them. */
@NullMarked
package deckline.exporters.level;

import org.jspecify.annotations.NullMarked;
