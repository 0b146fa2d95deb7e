/** A cart's campaign: what opens each mission, and the story between them. */
@NullMarked
package deckline.content.campaign;

import org.jspecify.annotations.NullMarked;
