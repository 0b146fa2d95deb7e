package deckline.games.takezo.match;

import deckline.engine.lisp.Lisp;
import deckline.exporters.cart.CartBuilder;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/** Lends out matches on the fast Lisp, to any thread. They get faster with use, so make one of these and keep it. */
public final class Matches {
    private final CartBuilder builder;
    private final Queue<Match> idle = new ConcurrentLinkedQueue<>();

    public Matches(CartBuilder builder) {
        this.builder = builder;
    }

    /** The match is at the start of the game, and must not be kept. */
    public <R> R with(Setup setup, int seed, Function<Match, R> work) {
        Match match = idle.poll();
        if (match == null || !match.game().equals(setup.game())) {
            match = new Match(builder, setup.game(), Lisp.fast(builder.compiled()));
        }
        try {
            return work.apply(match.setUp(setup.tuning(), setup.scenario(), seed));
        } finally {
            idle.add(match);
        }
    }
}
