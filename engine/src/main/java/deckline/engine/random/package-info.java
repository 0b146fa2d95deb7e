/** Seeded random numbers. */
@NullMarked
package deckline.engine.random;

import org.jspecify.annotations.NullMarked;
