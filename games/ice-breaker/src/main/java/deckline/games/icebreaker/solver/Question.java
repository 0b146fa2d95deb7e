package deckline.games.icebreaker.solver;

import deckline.engine.deck.Launch;
import java.util.Optional;

/**
 * What the solver is asked.
 *
 * @param loadout what the operator carries, or empty to look for the cheapest
 * @param thorough whether to spend seconds, and not a fraction of one, before answering "not found"
 * @param credits what the operator has to spend
 */
public record Question(Goal goal, Optional<Loadout> loadout, boolean thorough, int credits) {
    /** With what a new deck can afford, so that every solution can be played on one. */
    public Question(Goal goal, Optional<Loadout> loadout, boolean thorough) {
        this(goal, loadout, thorough, Launch.DEFAULT.credits());
    }

    public static Question cheapest(Goal goal) {
        return new Question(goal, Optional.empty(), false);
    }
}
