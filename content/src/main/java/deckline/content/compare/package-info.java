/** What differs between two versions of a project, in its designer's terms. */
@NullMarked
package deckline.content.compare;

import org.jspecify.annotations.NullMarked;
