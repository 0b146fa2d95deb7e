/** The fields that editors are built from. */
@NullMarked
package deckline.editors.kit.field;

import org.jspecify.annotations.NullMarked;
