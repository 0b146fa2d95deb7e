package deckline.content.event;

import java.util.List;

/** "On this event, when these values hold": what a sound's transition, a voice's lines and a trigger all start from. */
public interface Occasion {
    /** The event; empty for any event after which the conditions hold. */
    String on();

    List<Condition> when();

    /** A few words for a label, such as {@code sweep, trace ≥ 60}. */
    default String describe() {
        return on() + (on().isEmpty() || when().isEmpty() ? "" : ", ") + Condition.describe(when());
    }
}
