package deckline.games.icebreaker.solver;

import deckline.content.game.Row;
import deckline.engine.deck.Launch;
import deckline.exporters.difficulty.Mindless;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The mindless ways to play of {@code studio/habits.lsp}, by the names of its constants. None looks at the ICE. */
public enum Habit {
    MASHING("cutting each lock and moving on", 2),
    CIRCLING("making one cut in each zone, round and round", 2),
    FLAILING("cutting and stepping at random", 60),
    SPAMMING("cutting straight through and spending %s blindly", 60);

    private final String words;

    /** The first two habits have only two runs, one each way round. */
    private final int runs;

    Habit(String words, int runs) {
        this.words = words;
        this.runs = runs;
    }

    /** The strategy that wins most often, and of equals the plainest. */
    static Mindless<Solution> best(ChainRules rules) {
        rules.restart();
        List<Row> obtainable = rules.breakers().stream()
                .filter(breaker -> rules.onSale(breaker) || rules.carried(breaker) > 0)
                .toList();
        List<Mindless<Solution>> all = new ArrayList<>();
        for (Habit habit : values()) {
            for (Row breaker : habit == SPAMMING ? obtainable : rules.breakers().subList(0, 1)) {
                Mindless<Solution> tried = habit.play(rules, breaker);
                if (tried.wins() == tried.runs()) {
                    return tried;
                }
                all.add(tried);
            }
        }
        return Mindless.best(all);
    }

    private Mindless<Solution> play(ChainRules rules, Row breaker) {
        List<Integer> moves = new ArrayList<>();
        return Mindless.play(
                String.format(Locale.ROOT, words, breaker.name()),
                runs,
                run -> {
                    rules.restart();
                    rules.shop(Launch.DEFAULT.credits());
                    rules.seed(run + 1);
                    rules.startHabit(run);
                    moves.clear();
                    while (moves.size() < Runs.MOST_MOVES && rules.running()) {
                        moves.add(rules.follow(this, breaker));
                    }
                    return rules.won();
                },
                run -> Playthrough.of(rules, moves));
    }
}
