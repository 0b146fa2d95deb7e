package deckline.content.grammar;

import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import deckline.engine.cipher.Style;

/** How the voice's style changes during one beat. */
public record Deltas(
        @Default("0")
        @Range(min = -Style.MAX_DELTA, max = Style.MAX_DELTA)
        @Help("Above 0, alternatives with fewer parts are chosen more often; below 0, those with more.")
        int terseness,

        @Default("0")
        @Range(min = -Style.MAX_DELTA, max = Style.MAX_DELTA)
        @Help("Below 0, a line's last stop sometimes becomes a question mark: at -64, half the time.")
        int certainty,

        @Default("0")
        @Range(min = -Style.MAX_DELTA, max = Style.MAX_DELTA)
        @Help("Above 0, old and routine events are recalled more often; below 0, recent and strong ones.")
        int temporalBlur) {
    public static final Deltas NONE = new Deltas(0, 0, 0);

    static Deltas of(Style style) {
        return new Deltas(style.terseness(), style.certainty(), style.temporalBlur());
    }

    public Style style() {
        return new Style(terseness, certainty, temporalBlur);
    }
}
