package deckline.exporters.level;

import deckline.content.json.Spelling;
import deckline.engine.deck.Input;
import java.util.List;

/**
 * What the search found out about a level.
 *
 * @param moves the fewest that win, or 0 unless it is solved
 * @param keys those moves, from the moment that the deck starts the level
 * @param reason why the verdict is unknown, or empty text
 */
public record LevelAnswer(Verdict verdict, int moves, List<Input> keys, long states, String reason) {
    public enum Verdict {
        SOLVED,
        IMPOSSIBLE,
        UNKNOWN
    }

    static LevelAnswer unknown(long states, String reason) {
        return new LevelAnswer(Verdict.UNKNOWN, 0, List.of(), states, reason);
    }

    public String headline() {
        return switch (verdict) {
            case SOLVED -> "Winnable in " + Spelling.count(moves, "move");
            case IMPOSSIBLE -> "It cannot be won";
            case UNKNOWN -> "Not known";
        };
    }
}
