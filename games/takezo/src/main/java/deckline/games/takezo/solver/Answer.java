package deckline.games.takezo.solver;

import deckline.content.json.Spelling;
import deckline.engine.deck.Input;
import deckline.games.takezo.match.Playout;
import deckline.games.takezo.scenario.Side;
import java.util.List;
import java.util.Optional;

/**
 * What a search for the operator's shortest win found.
 *
 * @param clear there is certainly no win in this many turns
 * @param states the moves that were tried
 * @param win a game that shows the win
 */
public record Answer(Verdict verdict, int clear, long states, Optional<Playout> win) {
    public enum Verdict {
        SOLVED,
        IMPOSSIBLE,
        NOT_FOUND
    }

    /** The operator's turns in the win, or else the most in which there is certainly none. */
    public int turns() {
        return win.map(Playout::turns).orElse(clear);
    }

    /** Whether there is a win, and certainly none shorter. */
    public boolean isShortest() {
        return win.isPresent() && turns() <= clear + 1;
    }

    public List<Input> keys() {
        return win.map(Playout::keys).orElse(List.of());
    }

    /** The operator's moves in the win, such as "A1-A2". */
    public List<String> moves() {
        return win.stream()
                .flatMap(game -> game.plies().stream())
                .filter(ply -> ply.before().toMove() == Side.OPERATOR)
                .map(ply -> ply.move().notation(ply.before()))
                .toList();
    }

    /** As the answer to a puzzle. */
    public String summary() {
        String span = Spelling.count(turns(), "turn");
        return switch (verdict) {
            case SOLVED ->
                isShortest()
                        ? "The shortest solution takes " + span
                        : "There is a solution in " + span + ", and perhaps a shorter one";
            case IMPOSSIBLE -> "There is no solution within the limit of " + span;
            case NOT_FOUND ->
                clear == 0
                        ? "No solution was found"
                        : "There is no solution in " + span + "; longer ones were too many to search";
        };
    }
}
