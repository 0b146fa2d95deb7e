package deckline.exporters.budget;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.engine.deck.Deck;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import deckline.engine.symbols.SymbolTable;
import deckline.exporters.cart.CartBuilder;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** How the budget exercises one game's carts. Register one with {@code @AutoService}. Without one, a cart's replays are played. */
public interface Tour {
    /** One stay on a fresh metered deck. */
    record Visit(Launch launch, Consumer<Tourist> route) {
        /** Takes the route on a deck that has booted. {@code player} presses each key. */
        public void take(Deck deck, SymbolTable symbols, BiConsumer<Effort, Input> player) {
            route.accept(new Tourist(deck, symbols, player));
        }
    }

    boolean serves(Game game);

    /**
     * Between them, the visits open every screen and play the heaviest mission's dearest turn. The budget loads each
     * mission itself.
     *
     * @param whole whether also to play every mission to its end, with bots
     */
    List<Visit> visits(CartBuilder builder, Project project, Cart cart, boolean whole);

    static Optional<Tour> of(Game game) {
        return ServiceLoader.load(Tour.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(tour -> tour.serves(game))
                .findFirst();
    }
}
