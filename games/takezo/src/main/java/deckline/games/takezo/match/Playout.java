package deckline.games.takezo.match;

import deckline.engine.deck.Input;
import deckline.engine.search.Interrupts;
import deckline.games.takezo.scenario.Side;
import java.util.ArrayList;
import java.util.List;

/** A whole game. */
public record Playout(List<Ply> plies, Position end, Ending ending, int payout) {
    /** A move, and the position that it was made in. */
    public record Ply(Position before, Move move) {}

    /** Plays from the match's position to the end of the game. An interrupt cancels it. */
    public static Playout of(Match match, Player operator, Player opponent) {
        List<Ply> plies = new ArrayList<>();
        Position position = match.position();
        while (position.result() == Result.PLAYING) {
            Interrupts.checkpoint();
            Move move = (position.toMove() == Side.OPERATOR ? operator : opponent).choose(match);
            plies.add(new Ply(position, move));
            match.play(move);
            position = match.position();
        }
        return new Playout(List.copyOf(plies), position, match.ending(), match.payout());
    }

    /** The position after so many moves. */
    public Position after(int moves) {
        return moves < plies.size() ? plies.get(moves).before() : end;
    }

    public boolean isWon() {
        return end.result() == Result.WON;
    }

    /** How many turns the operator played. A share that wins comes as the next begins. */
    public int turns() {
        return plies.isEmpty() ? 0 : plies.get(plies.size() - 1).before().turn();
    }

    /** Both sides' moves, in the order played. */
    public List<String> notation() {
        return plies.stream().map(ply -> ply.move().notation(ply.before())).toList();
    }

    /** The operator's side of the game. It replays on a deck if the other bot was the scenario's own opponent. */
    public List<Input> keys() {
        return keys(plies.size());
    }

    /** The operator's keys for those of the first so many moves that are its own. */
    public List<Input> keys(int moves) {
        return plies.stream()
                .limit(moves)
                .filter(ply -> ply.before().toMove() == Side.OPERATOR)
                .flatMap(ply -> MoveKeys.of(ply.before(), ply.move()).stream())
                .toList();
    }
}
