/** Reading a game's files: includes, macros, names and their limits. */
@NullMarked
package deckline.linker.source;

import org.jspecify.annotations.NullMarked;
