package deckline.content.grammar;

import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import deckline.engine.cipher.Affect;
import java.util.List;

/** Authored lines, said in place of the grammar's when the game reaches the moment of that name. */
public record Moment(
        @Help("The lines, in order. The OLED shows the last two.")
        List<String> lines,

        @Help("If any is given, the moment is remembered as an event. An anomalous one holds its first line longer.")
        List<Affect> affects,

        @Default("0") @Range(min = 0, max = Moment.MAX_SILENCE) @Help("How many ticks stay silent after the lines.")
        int silence) {
    public static final int MAX_LINES = 4;
    public static final int MAX_SILENCE = 16;
    public static final Moment NONE = new Moment(List.of(), List.of(), 0);

    public Moment {
        lines = List.copyOf(lines);
        affects = List.copyOf(affects);
    }
}
