/** How hard a cart's missions are, as their game measures it. */
@NullMarked
package deckline.exporters.difficulty;

import org.jspecify.annotations.NullMarked;
