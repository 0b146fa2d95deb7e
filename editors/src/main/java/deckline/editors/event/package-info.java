/** The controls for events and conditions that the sound, the voice and triggers share, and the Triggers panel. */
@NullMarked
package deckline.editors.event;

import org.jspecify.annotations.NullMarked;
