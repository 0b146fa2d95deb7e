/** Cutting a program into pages of tokens, which the cart loads as it needs them. */
@NullMarked
package deckline.linker.paging;

import org.jspecify.annotations.NullMarked;
