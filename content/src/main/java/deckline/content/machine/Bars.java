package deckline.content.machine;

import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;

/** A pattern: some bars of three voices, which a song's order can play many times. Its steps' lengths are in rows. */
public record Bars(
        @Help("The pattern's name, which the order uses.") String id,

        @Default("4")
        @Range(min = 1, max = 64)
        @Help("How many bars it lasts. A shorter voice rests, and a longer one is cut.")
        int bars,

        @Default("{}") @Help("The voice on channel A.") Voice a,
        @Default("{}") @Help("The voice on channel B.") Voice b,
        @Default("{}") @Help("The voice on channel C.") Voice c)
        implements Part {

    public static Bars empty(String id, int bars) {
        return new Bars(id, bars, Voice.SILENT, Voice.SILENT, Voice.SILENT);
    }
}
