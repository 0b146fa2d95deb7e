package deckline.games.icebreaker.solver;

import deckline.content.cart.Cart;
import deckline.engine.lisp.Lisp;
import deckline.exporters.cart.CartBuilder;
import deckline.games.icebreaker.cart.ChainLisp;
import deckline.games.icebreaker.chain.Chain;
import java.util.EnumMap;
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
    private static final int RUNS_A_PLAYER = 100;
    private static final int CAREFUL_LAPSES = 10;

    private final CartBuilder builder;
    private final Queue<ChainRules> idle = new ConcurrentLinkedQueue<>();

    public ChainSolver(CartBuilder builder) {
        this.builder = builder;
    }

    /** @throws deckline.content.json.BadInputException if the question's loadout cannot be bought */
    public Answer solve(Chain chain, Cart cart, Question question) {
        return with(chain, cart, rules -> answer(rules, question));
    }

    /** Whether the chain can be won, which is much quicker to tell than how cheaply. */
    public Answer anyWin(Chain chain, Cart cart) {
        return with(chain, cart, rules -> new Attempt(rules, Question.cheapest(Goal.WIN)).answer(false));
    }

    public Difficulty difficulty(Chain chain, Cart cart) {
        return with(chain, cart, rules -> Difficulty.measure(rules));
    }

    /** With no loadout, each goal gets the cheapest that can be found. */
    public ChainReport report(Chain chain, Cart cart, Optional<Loadout> loadout) {
        return with(chain, cart, rules -> {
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
                    rules.traceLimit(),
                    rules.cuts());
        });
    }

    /** A perfect run is also a win. */
    private static Answer cheaper(Answer win, Answer perfect) {
        int winPrice = win.solution().map(Solution::price).orElse(Integer.MAX_VALUE);
        return perfect.solution().filter(run -> run.price() < winPrice).isPresent() ? perfect : win;
    }

    private static Answer answer(ChainRules rules, Question question) {
        return new Attempt(rules, question).answer(true);
    }

    private <R> R with(Chain chain, Cart cart, Function<ChainRules, R> work) {
        ChainRules rules = idle.poll();
        if (rules == null) {
            rules = new ChainRules(ChainLisp.load(builder, Lisp.fast(builder.compiled())));
        }
        try {
            rules.load(chain, cart);
            return work.apply(rules);
        } finally {
            idle.add(rules);
        }
    }
}
