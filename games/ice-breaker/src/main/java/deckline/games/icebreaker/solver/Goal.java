package deckline.games.icebreaker.solver;

public enum Goal {
    /** Finish the chain. */
    WIN,
    /** Finish it with no unit hunted, no CRACK spent and nothing wasted. */
    PERFECT
}
