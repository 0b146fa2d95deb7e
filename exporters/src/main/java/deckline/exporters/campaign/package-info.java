/** Puts a cart's identity and campaign into it, and checks that the campaign can be played through. */
@NullMarked
package deckline.exporters.campaign;

import org.jspecify.annotations.NullMarked;
