package deckline.content.game;

import java.util.List;

/**
 * The numbers of one of a game's tables, in its rows and columns.
 *
 * @param cells a list for each row, with a number for each column
 */
public record NumberTable(String label, List<String> rows, List<String> columns, List<List<TuningField>> cells) {}
