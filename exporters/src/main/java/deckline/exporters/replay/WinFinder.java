package deckline.exporters.replay;

import deckline.content.asset.Asset;
import deckline.content.cart.Game;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.difficulty.Mission;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** A tool that a game may offer: it finds keys that win a mission. Register one with {@code @AutoService}. */
public interface WinFinder {
    /** @param keys from the moment that a deck, launched with the seed, starts the mission */
    record Run(int seed, List<Input> keys) {}

    Class<? extends Asset> missionType();

    /**
     * The best win that it can find in some seconds. The mission has no errors, and an interrupt ends the search.
     *
     * @param launch gives the operator's means, and the seed to try first
     */
    Optional<Run> win(CartBuilder builder, Mission mission, Launch launch);

    static Optional<WinFinder> of(String game) {
        return ServiceLoader.load(WinFinder.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(finder -> finder.missionType() == Game.missionType(game))
                .findFirst();
    }
}
