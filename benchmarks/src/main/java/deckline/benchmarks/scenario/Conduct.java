package deckline.benchmarks.scenario;

import deckline.content.cart.Tuning;
import deckline.games.takezo.match.Bot;
import deckline.games.takezo.match.Match;
import deckline.games.takezo.match.Move;
import deckline.games.takezo.match.Position;
import deckline.games.takezo.match.Result;
import deckline.games.takezo.scenario.Objective;
import deckline.games.takezo.scenario.Personality;
import deckline.games.takezo.scenario.Scenario;
import deckline.games.takezo.scenario.Side;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What an opponent does in a game of 40 turns on 11x11, with ten units a side. The operator is Defensive at strength 1
 * or 2, so that the fighting is the opponent's doing.
 */
final class Conduct {
    private static final int TURNS = 40;
    private static final int OPENING_TURNS = 10;

    enum Deed {
        STRIKES,
        OPENING_STRIKES,
        FORTS,
        PAIRS,
        CUT_SUPPLY_LINKS,
        UNITS_USED
    }

    private final Map<Deed, Integer> tally = new EnumMap<>(Deed.class);
    private final Match match = StockTakezo.match();
    private final int games;

    Conduct(Tuning tuning, Bot opponent, int games) {
        this.games = games;
        for (int seed = 0; seed < games; seed++) {
            Scenario board = MirroredBoards.of(11, TURNS, new Objective.Shares(TURNS), seed);
            match.setUp(tuning, board, seed);
            play(new Bot(Personality.DEFENSIVE, 1 + seed % 2), opponent);
        }
    }

    double perGame(Deed deed) {
        return tally.getOrDefault(deed, 0) / (double) games;
    }

    /** A move cuts a link if it puts a supplied unit out of supply. */
    private void play(Bot operator, Bot opponent) {
        Set<Integer> used = new HashSet<>();
        for (Position at = match.position(); at.result() == Result.PLAYING; at = match.position()) {
            if (at.toMove() == Side.OPERATOR) {
                match.play(match.choose(operator));
                continue;
            }
            Move move = match.choose(opponent);
            List<Integer> cutOff = match.overlays().unsupplied(Side.OPERATOR);
            match.play(move);
            count(Deed.STRIKES, move.kind() == Move.Kind.STRIKE);
            count(Deed.OPENING_STRIKES, move.kind() == Move.Kind.STRIKE && at.turn() <= OPENING_TURNS);
            count(Deed.FORTS, move.kind() == Move.Kind.FORTIFY);
            count(Deed.PAIRS, move.kind() == Move.Kind.PAIR);
            count(Deed.CUT_SUPPLY_LINKS, !cutOff.containsAll(match.overlays().unsupplied(Side.OPERATOR)));
            count(Deed.UNITS_USED, move.kind() != Move.Kind.PASS && used.add(move.unit()));
        }
    }

    private void count(Deed deed, boolean done) {
        tally.merge(deed, done ? 1 : 0, Integer::sum);
    }
}
