package deckline.exporters.playtest;

import deckline.exporters.map.Spot;
import org.jspecify.annotations.Nullable;

/**
 * A moment of a run that is worth showing.
 *
 * @param after how many inputs had been played
 * @param spot null if it is not known, or the game has no places
 * @param text a note's or a fault's words, or how long a hesitation was
 */
public record Mark(Kind kind, int after, @Nullable Spot spot, String text) {
    public enum Kind {
        /** The mission failed here or, in a game with pieces, one of them fell. */
        LOST,
        /** The tester abandoned the mission, or stopped playing. */
        GAVE_UP,
        HESITATED,
        NOTE,
        FAULT
    }

    /** Whether it is there to be read. */
    public boolean hasWords() {
        return kind == Kind.NOTE || kind == Kind.FAULT;
    }
}
