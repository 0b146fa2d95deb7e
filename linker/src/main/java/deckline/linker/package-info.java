/** Turns the games' dialect of Lisp into a small and quick cart. */
@NullMarked
package deckline.linker;

import org.jspecify.annotations.NullMarked;
