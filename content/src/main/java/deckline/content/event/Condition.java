package deckline.content.event;

import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one of the game's values must be: a number in a range, or one of the value's names. */
public record Condition(
        @Help("The game's value, such as turn or trace.") String value,

        @Default("0") @Range(min = 0, max = Condition.MOST) @Help("The least that it may be.")
        int min,

        @Default("255") @Range(min = 0, max = Condition.MOST) @Help("The most that it may be.")
        int max,

        @Help("For a value whose numbers have names, the one that it must be. It takes the place of the range.")
        @Nullable
        String is) {

    /** The cart keeps each value in a byte. */
    public static final int MOST = 255;

    public Condition {
        value = value.strip().toLowerCase(Locale.ROOT);
        is = is == null ? null : is.strip().toLowerCase(Locale.ROOT);
    }

    public Condition(String value, int min, int max) {
        this(value, min, max, null);
    }

    public static Condition named(String value, String name) {
        return new Condition(value, 0, MOST, name);
    }

    /** A few words for a label, such as {@code trace ≥ 60, ice is black}. */
    public static String describe(List<Condition> conditions) {
        return conditions.stream().map(Condition::describe).collect(Collectors.joining(", "));
    }

    public String describe() {
        if (is != null) {
            return value + " is " + is;
        } else if (min == max) {
            return value + " = " + min;
        } else if (max == MOST) {
            return value + " ≥ " + min;
        }
        return min == 0 ? value + " ≤ " + max : value + " " + min + "–" + max;
    }
}
