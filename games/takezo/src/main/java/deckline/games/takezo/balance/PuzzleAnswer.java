package deckline.games.takezo.balance;

import deckline.content.json.Spelling;
import deckline.engine.deck.Input;
import java.util.List;

/**
 * What a search of a pattern puzzle found.
 *
 * @param turns the length of the shortest solution, or else the most turns in which there is certainly none
 * @param states the moves that were tried
 * @param moves the solution in words, such as "A1-A2"
 */
public record PuzzleAnswer(Verdict verdict, int turns, long states, List<String> moves, List<Input> keys) {
    public enum Verdict {
        SOLVED,
        IMPOSSIBLE,
        NOT_FOUND
    }

    public String summary() {
        String span = Spelling.count(turns, "turn");
        return switch (verdict) {
            case SOLVED -> "The shortest solution takes " + span;
            case IMPOSSIBLE -> "There is no solution within the limit of " + span;
            case NOT_FOUND -> "There is no solution in " + span + "; longer ones were too many to search";
        };
    }
}
