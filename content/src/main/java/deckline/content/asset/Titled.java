package deckline.content.asset;

/** An item of a list that a designer knows by something other than its name or its number from 1. */
public interface Titled {
    /** Such as "Zone 2 (red)". */
    String title(int index);
}
