package deckline.benchmarks.scenario;

import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.engine.lisp.Lisp;
import deckline.engine.lisp.fast.CodeCache;
import deckline.exporters.cart.CartBuilder;
import deckline.games.takezo.match.Match;
import deckline.games.takezo.scenario.Takezo;
import java.util.List;
import java.util.Random;

/** Takezo as it comes, on the fast Lisp. */
final class StockTakezo {
    private static final CartBuilder BUILDER = new CartBuilder();
    private static final CodeCache CODE = new CodeCache();

    private StockTakezo() {}

    static Match match() {
        return new Match(BUILDER, Game.stock(Takezo.ID), Lisp.fast(CODE));
    }

    static String anyUnit(Random random) {
        List<String> types = Game.stock(Takezo.ID).figures().keys(Takezo.UNITS);
        return types.get(random.nextInt(types.size()));
    }

    static Tuning tuning() {
        return Tuning.standard(Game.stock(Takezo.ID));
    }
}
