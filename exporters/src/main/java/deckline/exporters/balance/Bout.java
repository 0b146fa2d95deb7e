package deckline.exporters.balance;

import deckline.content.scenario.Side;
import deckline.content.scenario.Square;
import deckline.exporters.scenario.Bot;
import deckline.exporters.scenario.Match;
import deckline.exporters.scenario.Move;
import deckline.exporters.scenario.Piece;
import deckline.exporters.scenario.Position;
import deckline.exporters.scenario.Result;
import java.util.ArrayList;
import java.util.List;

/**
 * One game of a balance run.
 *
 * @param seed the deck's, with which the game can be played again
 * @param line a hash of its moves, which tells different games apart
 */
public record Bout(int seed, Result result, int turns, int payout, List<Fall> falls, long line) {
    /** A unit was taken here. */
    public record Fall(Side side, Square at) {}

    static Bout play(Match match, int seed, Bot operator, Bot opponent) {
        List<Fall> falls = new ArrayList<>();
        long line = 0;
        Position position = match.position();
        while (position.result() == Result.PLAYING) {
            Cores.checkpoint();
            Move move = match.choose(position.toMove() == Side.OPERATOR ? operator : opponent);
            match.play(move);
            Position after = match.position();
            if (move.kind() == Move.Kind.STRIKE && after.piece(move.target()).isEmpty()) {
                Piece fallen = position.piece(move.target()).orElseThrow();
                falls.add(new Fall(fallen.side(), fallen.at()));
            }
            line = line * 1_000_003 + move.code() + 1;
            position = after;
        }
        return new Bout(seed, position.result(), position.turn(), match.payout(), List.copyOf(falls), line);
    }

    public int losses(Side side) {
        return (int) falls.stream().filter(fall -> fall.side() == side).count();
    }
}
