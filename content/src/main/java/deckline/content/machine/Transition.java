package deckline.content.machine;

import deckline.content.event.Condition;
import deckline.content.json.Default;
import deckline.content.json.Help;
import deckline.content.json.Range;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A way into a state: on an event, when conditions come to hold, or after a time. */
public record Transition(
        @Help("The states that it leaves. With none, it leaves any.")
        List<String> from,

        @Help("The state that it enters. If that is already playing, it plays on.")
        String to,

        @Default("")
        @Help("The game event that fires it. With none, it fires after any event at which its conditions hold.")
        String on,

        @Help("Conditions on the game's values, all of which must hold.")
        List<Condition> when,

        @Range(min = 0.005, max = 600)
        @Help(
                "Seconds after which it fires, in place of an event. The cart never learns that the time ran out, so for events the state counts as its last successor.")
        @Nullable
        Double after)
        implements Trigger {

    public Transition {
        from = List.copyOf(from);
        on = on.strip().toLowerCase(Locale.ROOT);
        when = List.copyOf(when);
    }

    public boolean isTimed() {
        return after != null;
    }

    @Override
    public String describe() {
        return after == null ? Trigger.super.describe() : "after " + Pitch.plain(after, 3) + " s";
    }
}
