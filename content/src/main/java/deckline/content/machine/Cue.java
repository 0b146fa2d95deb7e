package deckline.content.machine;

import deckline.content.event.Condition;
import deckline.content.json.Default;
import deckline.content.json.Help;
import java.util.List;
import java.util.Locale;

/** A sound that plays once, over a state or in front of it. It leaves a voice with no steps to the state. */
public record Cue(
        @Help("The cue's name.") String id,

        @Default("") @Help("The game event that plays the cue.")
        String on,

        @Help("Conditions on the game's values, all of which must hold.")
        List<Condition> when,

        @Help("The states over which it plays. With none, it plays over any.")
        List<String> from,

        @Default("false")
        @Help("Always plays as written, and starts the state's loop again. A song is never interrupted.")
        boolean interrupts,

        @Default("{}") @Help("The voice on channel A.") Voice a,
        @Default("{}") @Help("The voice on channel B.") Voice b,
        @Default("{}") @Help("The voice on channel C.") Voice c)
        implements Part, Trigger {

    public Cue {
        on = on.strip().toLowerCase(Locale.ROOT);
        when = List.copyOf(when);
        from = List.copyOf(from);
    }

    /** A cue on an event, in any state. */
    public static Cue of(String id, String on, List<Voice> voices) {
        return new Cue(id, on, List.of(), List.of(), false, voices.get(0), voices.get(1), voices.get(2));
    }
}
