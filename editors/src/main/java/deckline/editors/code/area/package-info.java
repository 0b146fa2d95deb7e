/** The control in which source is typed. It knows the text, and is told all else. */
@NullMarked
package deckline.editors.code.area;

import org.jspecify.annotations.NullMarked;
