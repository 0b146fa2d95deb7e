package deckline.games.icebreaker.solver;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the solver found out about one goal.
 *
 * @param system where the trouble is when there is no solution: the index of the system that was proved impassable,
 *     or of the furthest one reached
 * @param states the moves that it tried
 * @param needs the price of a run that was found, but costs more than the question's credits
 */
public record Answer(Verdict verdict, Optional<Solution> solution, int system, long states, OptionalInt needs) {
    public enum Verdict {
        SOLVED,
        /** Proved: no run reaches the goal with the loadout that was named, or if none was, with any at all. */
        IMPOSSIBLE,
        /** Proved: no run reaches the goal for the question's credits. With more, one does or may. */
        UNAFFORDABLE,
        /** None was found, but there may be one. */
        NOT_FOUND
    }

    /** Why there is no solution, as a clause. */
    public String obstacle(Question question) {
        String run = question.goal() == Goal.WIN ? "win" : "perfect run";
        String terms = question.loadout()
                .map(Loadout::describe)
                .orElse(String.format(Locale.ROOT, "%,d credits", question.credits()));
        String dearer = needs.isPresent()
                ? String.format(Locale.ROOT, ", but one was found that spends %,d", needs.getAsInt())
                : "";
        return switch (verdict) {
            case IMPOSSIBLE ->
                "there is no " + run + " with " + (question.loadout().isPresent() ? terms : "any loadout");
            case UNAFFORDABLE ->
                "there is no " + run + " with " + terms + (dearer.isEmpty() ? ", but there may be with more" : dearer);
            default -> "no " + run + " was found with " + terms + dearer;
        };
    }
}
