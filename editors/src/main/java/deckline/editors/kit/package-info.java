/** What an editor is, and the fields that editors are built from. */
@NullMarked
package deckline.editors.kit;

import org.jspecify.annotations.NullMarked;
