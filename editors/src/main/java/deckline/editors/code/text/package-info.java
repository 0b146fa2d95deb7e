/** Source text as an editor sees it: tokens, brackets and indentation, even while it is half written. */
@NullMarked
package deckline.editors.code.text;

import org.jspecify.annotations.NullMarked;
