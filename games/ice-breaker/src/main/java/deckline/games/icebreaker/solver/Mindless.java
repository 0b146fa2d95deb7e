package deckline.games.icebreaker.solver;

import deckline.content.game.Row;
import deckline.engine.deck.Launch;
import deckline.engine.search.Interrupts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * How a mindless strategy fared on a chain.
 *
 * @param strategy what it does, as a phrase
 * @param win the first run that it won
 */
public record Mindless(String strategy, int runs, int wins, Optional<Solution> win) {
    /** A chain is too easy if a strategy wins more than this share of its runs. */
    public static final double TOLERATED = 0.05;

    public double winRate() {
        return (double) wins / runs;
    }

    public boolean beats() {
        return winRate() > TOLERATED;
    }

    public String describe() {
        return strategy + " (" + wins + " of " + runs + " runs)";
    }

    /** The strategy that wins most often, and of equals the plainest. */
    static Mindless best(ChainRules rules) {
        rules.restart();
        List<Row> obtainable = rules.breakers().stream()
                .filter(breaker -> rules.onSale(breaker) || rules.carried(breaker) > 0)
                .toList();
        List<Mindless> all = new ArrayList<>();
        for (Habit habit : Habit.values()) {
            for (Row breaker :
                    habit == Habit.SPAMMING ? obtainable : rules.breakers().subList(0, 1)) {
                Mindless tried = play(rules, habit, breaker);
                if (tried.wins() == tried.runs()) {
                    return tried;
                }
                all.add(tried);
            }
        }
        return all.stream().max(Comparator.comparingDouble(Mindless::winRate)).orElseThrow();
    }

    private static Mindless play(ChainRules rules, Habit habit, Row breaker) {
        int wins = 0;
        Optional<Solution> first = Optional.empty();
        for (int run = 0; run < habit.runs; run++) {
            Interrupts.checkpoint();
            rules.restart();
            rules.shop(Launch.DEFAULT.credits());
            rules.seed(run + 1);
            rules.startHabit(run);
            List<Integer> moves = new ArrayList<>();
            while (moves.size() < Runs.MOST_MOVES && rules.running()) {
                moves.add(rules.follow(habit, breaker));
            }
            if (rules.won() && wins++ == 0) {
                first = Optional.of(Playthrough.of(rules, moves));
            }
        }
        return new Mindless(String.format(Locale.ROOT, habit.words, breaker.name()), habit.runs, wins, first);
    }
}
