/** Every text that a cart can show: their problems, where play shows each, and their trip to a spreadsheet and back. */
@NullMarked
package deckline.exporters.words;

import org.jspecify.annotations.NullMarked;
