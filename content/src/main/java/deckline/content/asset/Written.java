package deckline.content.asset;

/**
 * A text that a designer has written in an asset, for the deck to show.
 *
 * @param field the keys that lead to it, without list indexes or map keys, such as {@code systems.name}
 * @param help what the field is for
 */
public record Written(String pointer, String field, String text, String help) {}
