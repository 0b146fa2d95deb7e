package deckline.games.icebreaker.cart;

import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.engine.lisp.Lisp;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.tuning.TuningPart;
import deckline.games.icebreaker.chain.Chain;
import deckline.linker.LoadedRules;

/** Runs chains on ICE Breaker's rules, in a Lisp with no deck. */
public final class ChainLisp {
    private ChainLisp() {}

    public static LoadedRules load(CartBuilder builder, Game game, Lisp lisp) {
        return LoadedRules.of(builder.rules(game), lisp);
    }

    /** Starts a run of a chain under a cart's tuning. The code stays as it was loaded. */
    public static void start(LoadedRules rules, Chain chain, Tuning tuning) {
        rules.set(TuningPart.DATA, TuningPart.bytes(tuning));
        rules.call("new-run", new ChainData(tuning.game()).pack(chain, tuning));
    }
}
