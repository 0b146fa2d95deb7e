package deckline.exporters.map;

/** A place in a mission, by two numbers whose meaning is its game's: a column and a row, say. */
public record Spot(int x, int y) {}
