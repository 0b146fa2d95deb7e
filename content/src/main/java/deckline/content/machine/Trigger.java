package deckline.content.machine;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** When a transition or a cue fires. */
public sealed interface Trigger permits Transition, Cue {
    /** The states in which it can fire; empty for any. */
    List<String> from();

    /** The event; empty for any event after which the conditions hold. */
    String on();

    List<Condition> when();

    default boolean appliesIn(String stateId) {
        return from().isEmpty() || from().contains(stateId);
    }

    /** Lower goes first: a named event beats any event, and then named states beat any state. */
    default int rank() {
        return (on().isEmpty() ? 2 : 0) + (from().isEmpty() ? 1 : 0);
    }

    /** A few words for a label, such as {@code sweep, trace ≥ 60}. */
    default String describe() {
        return Stream.concat(
                        Stream.of(on()).filter(event -> !event.isEmpty()),
                        when().stream().map(Condition::describe))
                .collect(Collectors.joining(", "));
    }
}
