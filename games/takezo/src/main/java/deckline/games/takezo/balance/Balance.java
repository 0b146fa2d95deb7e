package deckline.games.takezo.balance;

import deckline.games.takezo.match.Result;
import deckline.games.takezo.scenario.Side;
import deckline.games.takezo.scenario.Square;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The games of a trial, and their figures. Results are the operator's. */
public record Balance(Trial trial, List<Bout> bouts) {
    public static final List<Result> ENDINGS = List.of(Result.WON, Result.DRAWN, Result.LOST);

    public Rate rate(Result result) {
        return new Rate(
                (int) bouts.stream().filter(bout -> bout.result() == result).count(), bouts.size());
    }

    /** From 0 to 1, with a draw as half a win. */
    public double score() {
        return rate(Result.WON).share() + rate(Result.DRAWN).share() / 2;
    }

    /** The length in turns that this share of the games do not exceed. */
    public int turnsAt(double share) {
        int[] turns = bouts.stream().mapToInt(Bout::turns).sorted().toArray();
        return turns[Math.max(0, (int) Math.ceil(share * turns.length) - 1)];
    }

    /** How many games ended each way on a turn. */
    public int endedOn(int turn, Result result) {
        return (int) bouts.stream()
                .filter(bout -> bout.turns() == turn && bout.result() == result)
                .count();
    }

    /** The bots have little luck, so a small board may have few ways to go. */
    public int differentGames() {
        return (int) bouts.stream().mapToLong(Bout::line).distinct().count();
    }

    /** How many units of these sides fell on each cell, in reading order. */
    public SortedMap<Square, Integer> falls(Side... sides) {
        SortedMap<Square, Integer> falls =
                new TreeMap<>(Comparator.comparing(Square::row).thenComparing(Square::column));
        bouts.stream()
                .flatMap(bout -> bout.falls().stream())
                .filter(fall -> List.of(sides).contains(fall.side()))
                .forEach(fall -> falls.merge(fall.at(), 1, Integer::sum));
        return falls;
    }

    /** Whether the two runs differ in the scenario or its tuning, and not in how they were played. */
    public boolean isAnEditOf(Balance earlier) {
        Trial other = earlier.trial;
        boolean sameBot = trial.strength() == other.strength()
                || (trial.strength() == trial.setup().scenario().opponent().threat()
                        && other.strength()
                                == other.setup().scenario().opponent().threat());
        return sameBot
                && trial.games() == other.games()
                && trial.seed() == other.seed()
                && !trial.setup().equals(other.setup());
    }
}
