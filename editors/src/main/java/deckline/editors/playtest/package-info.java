/** The Playtests panel: testers' runs, drawn on the missions that they played. */
@NullMarked
package deckline.editors.playtest;

import org.jspecify.annotations.NullMarked;
