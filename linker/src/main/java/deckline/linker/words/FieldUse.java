package deckline.linker.words;

/**
 * One place where a game shows a text that comes from an asset.
 *
 * @param key the asset's kind and the field, such as {@code level.name}
 */
public record FieldUse(String key, Space space) {}
