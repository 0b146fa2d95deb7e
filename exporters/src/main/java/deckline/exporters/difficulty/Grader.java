package deckline.exporters.difficulty;

import deckline.exporters.cart.CartBuilder;
import java.util.Optional;
import java.util.ServiceLoader;

/** A tool that a game may offer: it measures how hard a mission is. Register one with {@code @AutoService}. */
public interface Grader {
    /** The id of the game whose missions it measures. */
    String game();

    /** Whether a grade takes only a moment, and so can be worked out unasked. */
    boolean isQuick();

    /** The mission must have no errors. The same mission always gets the same grade. */
    Grade grade(CartBuilder builder, Mission mission);

    static Optional<Grader> of(String game) {
        return ServiceLoader.load(Grader.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(grader -> grader.game().equals(game))
                .findFirst();
    }
}
