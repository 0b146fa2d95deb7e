package deckline.games.icebreaker.solver;

import java.util.Optional;

/**
 * What the solver is asked.
 *
 * @param loadout what the operator carries, or empty to look for the cheapest
 * @param thorough whether to spend seconds, and not a fraction of one, before answering "not found"
 */
public record Question(Goal goal, Optional<Loadout> loadout, boolean thorough) {
    public static Question cheapest(Goal goal) {
        return new Question(goal, Optional.empty(), false);
    }
}
