package deckline.games.icebreaker.cart;

import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.engine.lisp.Lisp;
import deckline.exporters.cart.CartBuilder;
import deckline.games.icebreaker.chain.Chain;
import deckline.games.icebreaker.chain.IceBreaker;
import deckline.linker.LoadedRules;

/** Runs chains on ICE Breaker's rules, in a Lisp with no deck. */
public final class ChainLisp {
    private ChainLisp() {}

    public static LoadedRules load(CartBuilder builder, Lisp lisp) {
        return LoadedRules.of(builder.rules(Game.stock(IceBreaker.ID)), lisp);
    }

    /** Starts a run of a chain under a cart's tuning. The code stays as it was loaded. */
    public static void start(LoadedRules rules, Chain chain, Cart cart) {
        rules.set("*tuning*", ChainData.tuning(cart));
        rules.set("*grain*", ChainData.grain(cart));
        rules.call("new-run", ChainData.layout(chain));
    }
}
