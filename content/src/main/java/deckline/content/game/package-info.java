/** A game's folder: its definition and its Lisp, a project's files lying over the stock ones. */
@NullMarked
package deckline.content.game;

import org.jspecify.annotations.NullMarked;
