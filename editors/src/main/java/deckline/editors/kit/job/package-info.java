/** Work that runs off the FX thread. */
@NullMarked
package deckline.editors.kit.job;

import org.jspecify.annotations.NullMarked;
