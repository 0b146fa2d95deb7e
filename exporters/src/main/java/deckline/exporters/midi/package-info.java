@NullMarked
package deckline.exporters.midi;

import org.jspecify.annotations.NullMarked;
