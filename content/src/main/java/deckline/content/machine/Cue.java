package deckline.content.machine;

import deckline.content.json.Default;
import deckline.content.json.Help;
import java.util.List;
import java.util.Locale;

/** A sound that plays once over a state. It leaves a voice with no steps to the state. */
public record Cue(
        @Help("The cue's name.") String id,

        @Default("") @Help("The game event that plays the cue.")
        String on,

        @Help("Conditions on the game's values, all of which must hold.")
        List<Condition> when,

        @Help("The states over which it plays. With none, it plays over any.")
        List<String> from,

        @Default("{}") @Help("The voice on channel A.") Voice a,
        @Default("{}") @Help("The voice on channel B.") Voice b,
        @Default("{}") @Help("The voice on channel C.") Voice c)
        implements Part, Trigger {

    public Cue {
        on = on.strip().toLowerCase(Locale.ROOT);
        when = List.copyOf(when);
        from = List.copyOf(from);
    }
}
