/** Asks the operating system what the keyboard's keys type. */
@NullMarked
package deckline.preview.keys.system;

import org.jspecify.annotations.NullMarked;
