package deckline.content.cart;

import deckline.content.asset.Asset;
import java.util.List;
import java.util.Optional;

/** What the studio needs to know about a game, whose rules are Lisp. Register one with {@code @AutoService}. */
public interface Game {
    /** As a cart's file names it, such as {@code ice-breaker}. */
    String id();

    String title();

    Class<? extends Asset> missionType();

    List<TuningField> tuning();

    default List<TuningTable> tables() {
        return List.of();
    }

    Signals signals();

    static List<Game> all() {
        return RegisteredGames.ALL;
    }

    static Optional<Game> withId(String id) {
        return all().stream().filter(game -> game.id().equalsIgnoreCase(id)).findFirst();
    }
}
