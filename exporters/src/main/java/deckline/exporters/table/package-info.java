/** Figures in rows, for spreadsheets and scripts. */
@NullMarked
package deckline.exporters.table;

import org.jspecify.annotations.NullMarked;
