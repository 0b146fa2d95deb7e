package deckline.exporters.budget;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.engine.deck.Launch;
import deckline.exporters.cart.CartBuilder;
import java.util.List;
import java.util.function.Consumer;

/** How the budget exercises one game's carts. Register one with {@code @AutoService}. */
public interface Tour {
    /** One stay on a fresh metered deck. */
    record Visit(Launch launch, Consumer<Tourist> route) {}

    boolean serves(Game game);

    /**
     * Between them, the visits open every screen and play the heaviest mission's dearest turn. The budget loads each
     * mission itself.
     *
     * @param whole whether also to play every mission to its end, with bots
     */
    List<Visit> visits(CartBuilder builder, Project project, Cart cart, boolean whole);
}
