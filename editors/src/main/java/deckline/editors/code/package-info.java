/** The editor of a game's Lisp and its game.json. */
@NullMarked
package deckline.editors.code;

import org.jspecify.annotations.NullMarked;
