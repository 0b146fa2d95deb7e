package deckline.exporters.verdict;

import deckline.content.asset.Asset;
import deckline.content.cart.Game;
import deckline.exporters.check.Checking;
import deckline.exporters.difficulty.Mission;
import java.util.Optional;
import java.util.ServiceLoader;

/**
 * A tool that a game may offer: its short answers about a mission that has no errors. Register one with {@code
 * @AutoService}. The same mission always gets the same answers, and an interrupt ends the work.
 */
public interface Assessor {
    Class<? extends Asset> missionType();

    /** Whether it can be won, in a few words. Empty if the game cannot tell. */
    Optional<String> win(Checking checking, Mission mission);

    default Optional<Bots> bots(Checking checking, Mission mission) {
        return Optional.empty();
    }

    static Optional<Assessor> of(Game game) {
        return ServiceLoader.load(Assessor.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(assessor -> assessor.missionType() == game.missionType())
                .findFirst();
    }
}
