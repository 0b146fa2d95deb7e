package deckline.content.game;

/**
 * How a game labels the difficulty of its missions, from 1 up.
 *
 * @param pointer the JSON pointer of the label in a mission
 */
public record Threats(String pointer, int highest) {}
