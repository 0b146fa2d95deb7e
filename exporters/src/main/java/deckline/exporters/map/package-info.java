/** A mission as a drawing with named places, which a game may offer for playtests and pictures. */
@NullMarked
package deckline.exporters.map;

import org.jspecify.annotations.NullMarked;
