package deckline.exporters.playtest;

import deckline.engine.deck.MissionResult.Outcome;
import org.jspecify.annotations.Nullable;

/** How an attempt ended. */
public enum Ending {
    WON("won"),
    LOST("lost"),
    GAVE_UP("gave up"),
    /** The run stops in the middle of it. */
    UNFINISHED("stopped playing"),
    /** The deck stopped the cart. */
    FAULT("met a fault");

    private final String words;

    Ending(String words) {
        this.words = words;
    }

    /** As it follows the tester's name. */
    public String words() {
        return words;
    }

    static Ending of(@Nullable Outcome outcome, boolean faulted) {
        if (outcome == null) {
            return faulted ? FAULT : UNFINISHED;
        }
        return switch (outcome) {
            case COMPLETE -> WON;
            case FAILED -> LOST;
            case ABANDONED -> GAVE_UP;
        };
    }
}
