/** What a PSG machine must keep to. */
@NullMarked
package deckline.content.machine.rules;

import org.jspecify.annotations.NullMarked;
