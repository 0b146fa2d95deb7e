/** The table of all of a project's missions. */
@NullMarked
package deckline.editors.missions;

import org.jspecify.annotations.NullMarked;
