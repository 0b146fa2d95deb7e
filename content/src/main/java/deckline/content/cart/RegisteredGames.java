package deckline.content.cart;

import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** Loads the games once. */
final class RegisteredGames {
    static final List<Game> ALL = ServiceLoader.load(Game.class).stream()
            .map(ServiceLoader.Provider::get)
            .sorted(Comparator.comparing(Game::id))
            .toList();

    private RegisteredGames() {}
}
