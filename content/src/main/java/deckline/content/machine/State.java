package deckline.content.machine;

import deckline.content.json.Default;
import deckline.content.json.Help;
import org.jspecify.annotations.Nullable;

/** What plays until a transition fires. A voice with no steps is silent. */
public record State(
        @Help("The state's name, which transitions use.") String id,
        @Default("{}") @Help("The voice on channel A.") Voice a,
        @Default("{}") @Help("The voice on channel B.") Voice b,
        @Default("{}") @Help("The voice on channel C.") Voice c,

        @Help("Where the state sits in the graph. Without this, it is placed for you.") @Nullable
        Spot at)
        implements Part {

    /** A place in the graph. */
    public record Spot(
            @Help("Pixels from the left.") int x,
            @Help("Pixels from the top.") int y) {}

    public static State silent(String id) {
        return new State(id, Voice.SILENT, Voice.SILENT, Voice.SILENT, null);
    }
}
