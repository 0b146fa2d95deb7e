package deckline.content.machine;

import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import java.util.Locale;

/** A range that one of the game's values must lie in. */
public record Condition(
        @Help("The game's value, such as turn or trace.") String value,

        @Default("0") @Range(min = 0, max = Condition.MOST) @Help("The least that it may be.")
        int min,

        @Default("255") @Range(min = 0, max = Condition.MOST) @Help("The most that it may be.")
        int max) {

    /** The cart keeps each value in a byte. */
    public static final int MOST = 255;

    public Condition {
        value = value.strip().toLowerCase(Locale.ROOT);
    }

    public String describe() {
        if (min == max) {
            return value + " = " + min;
        } else if (max == MOST) {
            return value + " ≥ " + min;
        }
        return min == 0 ? value + " ≤ " + max : value + " " + min + "–" + max;
    }
}
