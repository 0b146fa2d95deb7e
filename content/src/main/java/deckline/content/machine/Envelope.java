package deckline.content.machine;

import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;

/** A use of the chip's envelope generator. */
public record Envelope(
        @Default("9")
        @Range(min = 0, max = 15)
        @Help("The chip's shape: 9 is a pluck, 13 a swell, 8 and 12 saws, 10 and 14 triangles.")
        int shape,

        @Default("0.4")
        @Help("How long one ramp takes, in seconds. A repeating shape faster than 0.03 s is heard as a buzz.")
        double seconds,

        @Default("false") @Help("Lets the envelope run on from the step before, where it would start again.")
        boolean tied) {

    /** The nearest envelope period, which may lie outside the registers' range. */
    public long period(int clock) {
        return Math.round(seconds * clock / 256);
    }
}
