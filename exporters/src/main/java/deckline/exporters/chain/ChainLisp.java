package deckline.exporters.chain;

import deckline.content.cart.Cart;
import deckline.content.chain.Chain;
import deckline.content.chain.IceBreaker;
import deckline.engine.lisp.Lisp;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.link.LinkedCode;

/** ICE Breaker's rules in a Lisp with no deck, reached by their source names. One thread uses it at a time. */
public final class ChainLisp {
    private final Lisp lisp;
    private final SymbolTable symbols;

    public ChainLisp(CartBuilder builder, Lisp lisp) {
        LinkedCode rules = builder.rules(new IceBreaker());
        rules.loadInto(lisp);
        this.lisp = lisp;
        symbols = rules.symbols();
    }

    /** Starts a run of a chain under a cart's tuning. The code stays as it was loaded. */
    public void start(Chain chain, Cart cart) {
        lisp.setGlobal(symbols.global("*tuning*"), ChainData.tuning(cart));
        lisp.setGlobal(symbols.global("*grain*"), ChainData.grain(cart));
        call("new-run", ChainData.layout(chain));
    }

    public Lisp lisp() {
        return lisp;
    }

    public SymbolTable symbols() {
        return symbols;
    }

    public Object global(String name) {
        return lisp.global(symbols.global(name));
    }

    public Object call(String function, Object... arguments) {
        return lisp.call(global(function), arguments);
    }

    public byte[] blob(String name) {
        return (byte[]) global(name);
    }
}
