package deckline.exporters.campaign;

import deckline.content.cart.Game;
import deckline.exporters.check.Checking;
import deckline.exporters.difficulty.Mission;
import java.util.Optional;
import java.util.ServiceLoader;

/** What a game's solver can tell the campaign's check of a mission. Register one with {@code @AutoService}. */
public interface Prospects {
    boolean serves(Game game);

    /** The most that one win adds to the cart's purse. */
    int pay(Mission mission);

    /** Why the mission seems not to be winnable, or not perfectly, with so many credits. It is empty if it is. */
    Optional<String> obstacle(Checking checking, Mission mission, boolean perfect, int credits);

    static Optional<Prospects> of(Game game) {
        return ServiceLoader.load(Prospects.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(prospects -> prospects.serves(game))
                .findFirst();
    }
}
