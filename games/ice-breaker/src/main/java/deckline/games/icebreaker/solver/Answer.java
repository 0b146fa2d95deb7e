package deckline.games.icebreaker.solver;

import java.util.Optional;

/**
 * What the solver found out about one goal.
 *
 * @param system where the trouble is when there is no solution: the index of the system that was proved impassable,
 *     or of the furthest one reached
 * @param states the moves that it tried
 */
public record Answer(Verdict verdict, Optional<Solution> solution, int system, long states) {
    public enum Verdict {
        SOLVED,
        /** Proved: no run reaches the goal. */
        IMPOSSIBLE,
        /** None was found, but there may be one. */
        NOT_FOUND
    }
}
