package deckline.engine.deck;

import java.util.Locale;

/**
 * How a cart ended its contract.
 *
 * @param credits as passed to {@code mission-complete}; 0 for the other endings
 */
public record MissionResult(Outcome outcome, int credits, int reputation) {
    public enum Outcome {
        COMPLETE,
        FAILED,
        ABANDONED;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Such as "complete for 540 credits". */
    public String describe() {
        return outcome.word() + (outcome == Outcome.COMPLETE ? " for " + credits + " credits" : "");
    }
}
