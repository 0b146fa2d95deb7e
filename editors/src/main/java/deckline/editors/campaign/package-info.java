/** The campaign editor: a drawn graph of missions and endings, and their story pages. */
@NullMarked
package deckline.editors.campaign;

import org.jspecify.annotations.NullMarked;
