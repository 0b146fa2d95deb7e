package deckline.content.machine;

import deckline.content.event.Occasion;
import java.util.List;

/** When a transition or a cue fires. */
public sealed interface Trigger extends Occasion permits Transition, Cue {
    /** The states in which it can fire; empty for any. */
    List<String> from();

    default boolean appliesIn(String stateId) {
        return from().isEmpty() || from().contains(stateId);
    }

    /** Lower goes first: a named event beats any event, and then named states beat any state. */
    default int rank() {
        return (on().isEmpty() ? 2 : 0) + (from().isEmpty() ? 1 : 0);
    }
}
