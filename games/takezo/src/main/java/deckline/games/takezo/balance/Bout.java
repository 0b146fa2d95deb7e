package deckline.games.takezo.balance;

import deckline.games.takezo.match.Ending;
import deckline.games.takezo.match.Move;
import deckline.games.takezo.match.Piece;
import deckline.games.takezo.match.Playout;
import deckline.games.takezo.match.Position;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import java.util.ArrayList;
import java.util.List;

/**
 * One game of a balance run.
 *
 * @param seed the deck's, with which the game can be played again
 * @param line a hash of its moves, which tells different games apart
 */
public record Bout(int seed, Result result, Ending ending, int turns, int payout, List<Fall> falls, long line) {
    /** A unit was taken here. */
    public record Fall(Side side, Square at) {}

    static Bout of(Playout game, int seed) {
        List<Playout.Ply> plies = game.plies();
        List<Fall> falls = new ArrayList<>();
        long line = 0;
        for (int i = 0; i < plies.size(); i++) {
            Move move = plies.get(i).move();
            Position after = game.after(i + 1);
            if (move.kind() == Move.Kind.STRIKE && after.piece(move.target()).isEmpty()) {
                Piece fallen = plies.get(i).before().piece(move.target()).orElseThrow();
                falls.add(new Fall(fallen.side(), fallen.at()));
            }
            line = line * 1_000_003 + move.code() + 1;
        }
        return new Bout(
                seed, game.end().result(), game.ending(), game.end().turn(), game.payout(), List.copyOf(falls), line);
    }

    public int losses(Side side) {
        return (int) falls.stream().filter(fall -> fall.side() == side).count();
    }
}
