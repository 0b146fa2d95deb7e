/** Packs conditions, authored lines and triggers for a cart to match and perform. */
@NullMarked
package deckline.exporters.event;

import org.jspecify.annotations.NullMarked;
