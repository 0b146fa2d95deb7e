package deckline.content.cart;

import deckline.content.asset.Asset;
import deckline.content.asset.Project;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** What the studio needs to know about a game, whose rules are Lisp. Register one with {@code @AutoService}. */
public interface Game {
    /** As a cart's file names it. */
    String id();

    String title();

    Class<? extends Asset> missionType();

    List<TuningField> tuning();

    default List<TuningTable> tables() {
        return List.of();
    }

    /** It rises whenever the same keys may end differently, so that a saved replay can tell why it does. */
    default int rulesVersion() {
        return 1;
    }

    Signals signals();

    Threats threats();

    /** The id of the first cart that carries a mission, or failing that of this game's first cart. */
    default Optional<String> cartIdFor(Project project, String missionId) {
        List<Map.Entry<String, Cart>> carts = project.all(Cart.class).entrySet().stream()
                .filter(cart -> cart.getValue().game().equals(id()))
                .toList();
        return carts.stream()
                .filter(cart -> cart.getValue().missions().contains(missionId))
                .findFirst()
                .or(() -> carts.stream().findFirst())
                .map(Map.Entry::getKey);
    }

    /** The cart whose tuning a mission is judged under. A project with no cart of this game gets the standard one. */
    default Cart cartFor(Project project, String missionId) {
        return cartIdFor(project, missionId)
                .map(id -> project.get(Cart.class, id))
                .orElseGet(this::standardCart);
    }

    /** A cart with no missions and no changes to the tuning. */
    default Cart standardCart() {
        return Cart.of(title(), id(), List.of());
    }

    static List<Game> all() {
        return RegisteredGames.ALL;
    }

    /** The games of some of a project's carts, each once. */
    static List<Game> ofCarts(Project project, Predicate<Cart> chosen) {
        return project.all(Cart.class).values().stream()
                .filter(chosen)
                .flatMap(cart -> withId(cart.game()).stream())
                .distinct()
                .toList();
    }

    static Optional<Game> withId(String id) {
        return all().stream().filter(game -> game.id().equalsIgnoreCase(id)).findFirst();
    }
}
