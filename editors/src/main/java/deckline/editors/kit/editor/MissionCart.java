package deckline.editors.kit.editor;

import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.editors.kit.bench.Playback;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The cart that the deck would play an open mission in, whose tuning therefore applies to it. */
public final class MissionCart implements Supplier<Cart> {
    private record Found(Project project, Optional<String> onDeck, Cart cart, Tuning tuning) {}

    private final EditorContext<?> context;
    private final Game game;
    private @Nullable Found found;

    public MissionCart(EditorContext<?> context, Game game) {
        this.context = context;
        this.game = game;
    }

    /** The game's standard cart, if the project has none. Finding it is too slow for each frame, so it is kept. */
    @Override
    public Cart get() {
        return find().cart();
    }

    /** That cart's tuning, of the game as the project has it now. */
    public Tuning tuning() {
        return find().tuning();
    }

    private Found find() {
        Project project = context.project().getValue();
        Playback deck = context.bench().deck();
        Optional<String> onDeck = deck.request().getValue().map(Playback.Request::cartId);
        if (found == null || !found.project().equals(project) || !found.onDeck().equals(onDeck)) {
            Cart cart = deck.cartFor(context.ref())
                    .flatMap(id -> project.find(Cart.class, id))
                    .orElseGet(game::standardCart);
            found = new Found(
                    project,
                    onDeck,
                    cart,
                    Tuning.of(Game.withId(project, game.id()).orElse(game), cart));
        }
        return found;
    }
}
