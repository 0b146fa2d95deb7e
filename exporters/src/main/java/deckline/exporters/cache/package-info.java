/** Results kept on disk from one run of the studio to the next. */
@NullMarked
package deckline.exporters.cache;

import org.jspecify.annotations.NullMarked;
