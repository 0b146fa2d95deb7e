package deckline.exporters.difficulty;

import deckline.content.asset.Problem;
import deckline.engine.search.Interrupts;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/**
 * How a strategy that takes no thought fared on a mission. Each game has its own strategies, and all judge them alike.
 *
 * @param strategy what it does, as a phrase
 * @param win the first run that it won, in whatever form its game can play again
 */
public record Mindless<W>(String strategy, int runs, int wins, Optional<W> win) {
    /** A mission is too easy if a strategy wins more than this share of its runs. */
    private static final double TOLERATED = 0.05;

    /**
     * @param wins plays a run, counted from 0, and says whether it was won
     * @param record is asked for the run that has just been played, if that is the first win
     */
    public static <W> Mindless<W> play(String strategy, int runs, IntPredicate wins, IntFunction<W> record) {
        int won = 0;
        Optional<W> first = Optional.empty();
        for (int run = 0; run < runs; run++) {
            Interrupts.checkpoint();
            if (wins.test(run) && won++ == 0) {
                first = Optional.of(record.apply(run));
            }
        }
        return new Mindless<>(strategy, runs, won, first);
    }

    /** The one that wins most often, and of equals the first. */
    public static <W> Mindless<W> best(List<Mindless<W>> all) {
        return all.stream().max(Comparator.comparingDouble(Mindless::winRate)).orElseThrow();
    }

    /** Threat 1 is a lesson, which anyone may win. */
    public static boolean matters(int threat) {
        return threat > 1;
    }

    public double winRate() {
        return (double) wins / runs;
    }

    public boolean beats() {
        return winRate() > TOLERATED;
    }

    public String describe() {
        return strategy + " (" + wins + " of " + runs + " runs)";
    }

    /** @param remedy how the mission could be made harder */
    public Optional<Problem> warning(Mission mission, String remedy) {
        if (!matters(mission.threat()) || !beats()) {
            return Optional.empty();
        }
        return Optional.of(Problem.warning(
                mission.ref(),
                mission.threatPointer(),
                "a " + mission.ref().kind().noun() + " of threat " + mission.threat() + " is won without thought, by "
                        + describe() + "; " + remedy + ", or label it threat 1"));
    }
}
