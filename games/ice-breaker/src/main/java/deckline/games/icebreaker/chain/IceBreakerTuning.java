package deckline.games.icebreaker.chain;

import deckline.content.cart.Game;
import deckline.content.game.TuningField;
import deckline.content.game.TuningTable;

/** The stock game's numbers and its grain table. */
public final class IceBreakerTuning {
    public static final TuningTable GRAIN = Game.stock(IceBreaker.ID).tables().get(0);

    private IceBreakerTuning() {}

    public static TuningField number(String key) {
        return Game.stock(IceBreaker.ID).figures().number(key);
    }
}
