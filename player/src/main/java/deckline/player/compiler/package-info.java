/** What TeaVM needs, at build time, to compile the engine so that it behaves as it does on a JVM. */
@NullMarked
package deckline.player.compiler;

import org.jspecify.annotations.NullMarked;
