package deckline.games.icebreaker.solver;

import deckline.content.cart.Tuning;
import deckline.content.game.Row;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.difficulty.Mindless;
import deckline.games.icebreaker.chain.Chain;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/**
 * Answers questions about chains by running the cart's own rules under a cart's tuning. It keeps the compiled rules,
 * so make one and reuse it. Any thread may call it; interrupting that thread ends the call with a {@link
 * CancellationException}.
 */
public final class ChainSolver {
    /** What to tell the designer when {@link #proves} is false and no run was found. */
    public static final String NO_PROOF =
            "No proof was tried, because the project changes the rules that proofs rest on.";

    private static final int RUNS_A_PLAYER = 100;
    private static final int CAREFUL_LAPSES = 10;

    private final CartBuilder builder;
    private final Queue<ChainRules> idle = new ConcurrentLinkedQueue<>();

    public ChainSolver(CartBuilder builder) {
        this.builder = builder;
    }

    /** @throws deckline.content.json.BadInputException if the question's loadout cannot be bought */
    public Answer solve(Chain chain, Tuning tuning, Question question) {
        return with(chain, tuning, rules -> answer(rules, question));
    }

    /** Whether the chain can be won, which is much quicker to tell than how cheaply. */
    public Answer anyWin(Chain chain, Tuning tuning) {
        return anyRun(chain, tuning, Question.cheapest(Goal.WIN));
    }

    Answer anyRun(Chain chain, Tuning tuning, Question question) {
        return with(chain, tuning, rules -> new Attempt(rules, question).answer(false));
    }

    /** The mindless strategy that wins the chain most often. */
    public Mindless<Solution> mindless(Chain chain, Tuning tuning) {
        return with(chain, tuning, Habit::best);
    }

    /** The breakers that a chain gives but that do not all fit the slots. */
    public List<Row> crowdedOut(Chain chain, Tuning tuning) {
        return with(
                chain,
                tuning,
                rules -> rules.breakers().stream()
                        .filter(breaker -> rules.carried(breaker)
                                < chain.supply(breaker.key()).given())
                        .toList());
    }

    /** False if the project has changed the rules' Lisp. The solver then finds runs, but proves nothing. */
    public boolean proves(Chain chain, Tuning tuning) {
        return with(chain, tuning, ChainRules::provable);
    }

    /** One bot's part of {@link #report}. */
    Runs runs(Chain chain, Tuning tuning, Player player) {
        return with(chain, tuning, rules -> Runs.play(rules, player, CAREFUL_LAPSES, RUNS_A_PLAYER));
    }

    public Difficulty difficulty(Chain chain, Tuning tuning) {
        return with(chain, tuning, rules -> Difficulty.measure(rules));
    }

    /** With no loadout, each goal gets the cheapest that can be found. */
    public ChainReport report(Chain chain, Tuning tuning, Optional<Loadout> loadout) {
        return with(chain, tuning, rules -> {
            Answer perfect = answer(rules, new Question(Goal.PERFECT, loadout, false));
            Answer win = cheaper(answer(rules, new Question(Goal.WIN, loadout, false)), perfect);
            Map<Player, Runs> players = new EnumMap<>(Player.class);
            for (Player player : Player.values()) {
                players.put(player, Runs.play(rules, player, CAREFUL_LAPSES, RUNS_A_PLAYER));
            }
            return new ChainReport(
                    win,
                    win.verdict() == Answer.Verdict.IMPOSSIBLE ? win : perfect,
                    players,
                    Difficulty.measure(rules),
                    Habit.best(rules),
                    rules.provable(),
                    rules.traceLimit(),
                    rules.cuts());
        });
    }

    /** A perfect run is also a win. */
    private static Answer cheaper(Answer win, Answer perfect) {
        int winPrice = win.solution().map(Solution::price).orElse(Integer.MAX_VALUE);
        return perfect.solution().filter(run -> run.price() <= winPrice).isPresent() ? perfect : win;
    }

    private static Answer answer(ChainRules rules, Question question) {
        return new Attempt(rules, question).answer(true);
    }

    private <R> R with(Chain chain, Tuning tuning, Function<ChainRules, R> work) {
        ChainRules rules = idle.poll();
        if (rules == null || !rules.source().equals(tuning.game())) {
            rules = new ChainRules(builder, tuning.game());
        }
        try {
            rules.load(chain, tuning);
            return work.apply(rules);
        } finally {
            idle.add(rules);
        }
    }
}
