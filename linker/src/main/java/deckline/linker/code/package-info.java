/** Resolved code: its expressions, their simplification, and their way back to forms. */
@NullMarked
package deckline.linker.code;

import org.jspecify.annotations.NullMarked;
