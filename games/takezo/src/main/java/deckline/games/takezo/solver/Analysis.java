package deckline.games.takezo.solver;

import deckline.content.json.Spelling;
import deckline.games.takezo.match.Setup;
import java.util.List;
import java.util.Optional;

/**
 * All that the solver can say of a scenario.
 *
 * @param forced the shortest win against any defence. Its game has the best defence
 * @param firstMoves every first move that wins as quickly, or nothing if there were too many lines to tell
 * @param own a win against the scenario's own opponent, with its luck at seed 1
 * @param caveat how the project's own rules held the search back, or empty text if they did not
 */
public record Analysis(Setup setup, Answer forced, List<String> firstMoves, Answer own, String caveat) {
    public static final int SEED = 1;

    static final String NO_PROOF =
            "No proof was tried, because the project's rules keep something outside *state* or draw random numbers.";

    static final String TRIGGERED =
            "Triggers bring on units, so every line was played out in full, and the search saw less far ahead.";

    static final String NO_SHORTCUTS =
            "The project changes the rules, so every line was played out in full, and the search saw less far ahead.";

    /** Empty if that is not known. */
    public Optional<Boolean> isUnique() {
        return firstMoves.isEmpty() ? Optional.empty() : Optional.of(firstMoves.size() == 1);
    }

    public String headline() {
        String span = Spelling.count(forced.turns(), "turn");
        if (setup.isSolitaire()) {
            return forced.summary();
        }
        return switch (forced.verdict()) {
            case SOLVED -> "A forced win in " + span + ", against any defence";
            case IMPOSSIBLE -> "No win can be forced within the limit of " + span;
            case NOT_FOUND ->
                forced.clear() == 0
                        ? "No forced win was found"
                        : "No forced win in " + span + "; longer ones were too many to search";
        };
    }

    /** Empty if there is no forced win. */
    public Optional<String> openings() {
        if (forced.moves().isEmpty()) {
            return Optional.empty();
        }
        String others = firstMoves.size() > 4 ? ", and more" : "";
        return Optional.of(
                switch (firstMoves.size()) {
                    case 0 ->
                        "It starts with " + forced.moves().get(0) + ". Other first moves were too many to search.";
                    case 1 ->
                        "The first move is unique: only " + firstMoves.get(0)
                                + (forced.turns() == setup.scenario().maxTurns() ? " wins." : " wins as quickly.");
                    default ->
                        firstMoves.size() + " first moves win as quickly: "
                                + String.join(", ", firstMoves.subList(0, Math.min(4, firstMoves.size()))) + others
                                + ".";
                });
    }

    public String againstItsOwn() {
        return switch (own.verdict()) {
            case SOLVED -> "Its own opponent can be beaten in " + Spelling.count(own.turns(), "turn");
            case IMPOSSIBLE -> "Its own opponent cannot be beaten at seed " + SEED;
            case NOT_FOUND -> "No win was found against its own opponent";
        };
    }
}
