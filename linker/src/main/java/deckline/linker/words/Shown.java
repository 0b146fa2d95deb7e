package deckline.linker.words;

import java.util.List;

/**
 * All that linked code can show.
 *
 * @param texts the game's own, in the order of their numbers, which is that of the source
 */
public record Shown(List<TextUse> texts, List<FieldUse> fields) {}
