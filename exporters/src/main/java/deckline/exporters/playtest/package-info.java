/** Testers' runs: reading their files, keeping them in a project, and what they show of each mission. */
@NullMarked
package deckline.exporters.playtest;

import org.jspecify.annotations.NullMarked;
