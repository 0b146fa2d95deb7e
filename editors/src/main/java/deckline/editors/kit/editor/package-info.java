/** What an editor is, and how it sees its asset. */
@NullMarked
package deckline.editors.kit.editor;

import org.jspecify.annotations.NullMarked;
