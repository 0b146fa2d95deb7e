package deckline.games.takezo.scenario;

import deckline.content.cart.Game;
import deckline.content.game.Figures;
import deckline.content.game.TuningField;
import java.util.List;

/** The stock game's numbers. */
public final class TakezoTuning {
    private static final Figures STOCK = Game.stock(Takezo.ID).figures();

    public static final TuningField FULL_HEALTH = STOCK.number("full-health");
    public static final TuningField MOST_FORTS = STOCK.number("most-forts");

    /** What a scenario may change for itself: all but what reputation unlocks, which belongs to the whole cart. */
    public static final List<TuningField> OF_A_SCENARIO = STOCK.numbers().stream()
            .filter(field -> !field.key().endsWith("-reputation"))
            .toList();

    private TakezoTuning() {}
}
