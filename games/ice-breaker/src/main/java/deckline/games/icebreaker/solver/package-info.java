/** Finds the runs that win a chain, grades chains and generates them. */
@NullMarked
package deckline.games.icebreaker.solver;

import org.jspecify.annotations.NullMarked;
