package deckline.content.game;

import deckline.content.asset.Asset;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game that comes with the studio. Register one with {@code @AutoService}. Its folder is the resources under
 * {@code deckline/stock/ID}, and its part of the starter project those under {@code deckline/starter/ID}.
 */
public interface StockGame {
    /** As a cart's file names it. */
    String id();

    Class<? extends Asset> missionType();

    Threats threats();

    /** The tuning that lets a new deck play a new cart's first mission. */
    default Map<String, Integer> firstTuning() {
        return Map.of();
    }

    static List<StockGame> all() {
        return Stock.GAMES;
    }

    static Optional<StockGame> withId(String id) {
        return all().stream().filter(game -> game.id().equals(id)).findFirst();
    }
}
