package deckline.content.project;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetIds;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cargo;
import deckline.content.cart.Cart;
import deckline.content.cart.CartKind;
import deckline.content.cart.Game;
import deckline.content.game.StockGame;
import deckline.content.grammar.Grammar;
import deckline.content.history.Edit;
import deckline.content.json.Records;
import deckline.content.machine.Machine;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Starts a cart that owes nothing of its identity to any other. */
public final class NewCart {
    private NewCart() {}

    /**
     * A cart with nothing on it. Its declarations describe the game, so they start as those of another cart of that game,
     * or of the starter's, less that cart's own words.
     *
     * @param nearest the carts to look among first
     */
    public static Cart bare(Project project, String id, String name, Game game, Stream<Cart> nearest) {
        Cart cart = Cart.of(name, game.id(), List.of());
        Cart declared = nearest.filter(other -> other.game().equals(game.id()))
                .findFirst()
                .or(() -> Starter.project().all(Cart.class).values().stream()
                        .filter(other -> other.game().equals(game.id()))
                        .findFirst())
                .map(sibling -> Records.with(cart, "/declarations", sibling.declarations()))
                .orElse(cart);
        return CartKind.own(Records.with(declared, "/declarations/emacsVocabulary", List.of()), project, id);
    }

    /** Gives one of the project's carts a first mission, a voice and music, so that it can be played and exported. */
    public static Project furnish(Project project, String cartId) {
        Cart cart = project.get(Cart.class, cartId);
        Game game = cart.rules(project);
        Map<String, Integer> tuning =
                StockGame.withId(game.id()).map(StockGame::firstTuning).orElse(Map.of());
        Project result = project.with(cartId, Records.with(cart, "/tuning", tuning));
        if (game.hasMissions()) {
            result = with(result, cartId, game.missionType(), "First mission");
        }
        result = with(result, cartId, Grammar.class, cart.name() + " voice");
        return with(result, cartId, Machine.class, cart.name() + " music");
    }

    private static Project with(Project project, String cartId, Class<? extends Asset> type, String name) {
        Cart cart = project.get(Cart.class, cartId);
        AssetKind<?> kind = AssetKind.of(type);
        AssetRef ref = new AssetRef(kind, AssetIds.suggest(project, kind, name));
        return project.with(Edit.create(project, ref, kind.blank(name, project, cart.game()))
                        .assets())
                .with(cartId, Cargo.with(cart, ref));
    }
}
