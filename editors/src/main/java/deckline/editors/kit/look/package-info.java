/** Themes, controls, actions and drawing. */
@NullMarked
package deckline.editors.kit.look;

import org.jspecify.annotations.NullMarked;
