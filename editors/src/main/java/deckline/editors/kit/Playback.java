package deckline.editors.kit;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.json.BadInputException;
import deckline.engine.deck.Input;
import deckline.engine.deck.Launch;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** What is on the deck. A request names a cart of the project, which is built again after each edit. */
public final class Playback {
    /**
     * A run to start.
     *
     * @param mission started at once, or null for the cart's own mission board
     * @param launch the seed, reputation and credits
     * @param keys pressed as soon as the cart has loaded
     */
    public record Request(String cartId, @Nullable AssetRef mission, Launch launch, List<Input> keys) {}

    private final ObservableValue<Project> project;
    private final ReadOnlyObjectWrapper<Optional<Request>> request = new ReadOnlyObjectWrapper<>(Optional.empty());

    public Playback(ObservableValue<Project> project) {
        this.project = project;
    }

    public ObservableValue<Optional<Request>> request() {
        return request.getReadOnlyProperty();
    }

    public void play(Request run) {
        request.set(Optional.of(run));
    }

    /** Starts a mission in the cart that {@link #cartFor} gives, even if that cart does not list it yet. */
    public void playMission(AssetRef mission, Launch launch, List<Input> keys) {
        String cartId = cartFor(mission)
                .orElseThrow(() -> new BadInputException(
                        "no cart plays a " + mission.kind().noun() + "; make one with File > New > Cart"));
        play(new Request(cartId, mission, launch, keys));
    }

    /** The cart that an asset belongs to: one that uses it, or else one of its game. The deck's cart comes first. */
    public Optional<String> cartFor(AssetRef asset) {
        Project now = project.getValue();
        Map<String, Cart> carts = now.all(Cart.class);
        List<String> ids = Stream.concat(request.get().stream().map(Request::cartId), carts.keySet().stream())
                .filter(carts::containsKey)
                .toList();
        Stream<String> users = ids.stream()
                .filter(id -> now.reachableFrom(AssetRef.of(Cart.class, id)).contains(asset));
        Stream<String> ofItsGame = ids.stream()
                .filter(id -> Game.withId(now.get(Cart.class, id).game())
                        .filter(game -> game.missionType().equals(asset.kind().type()))
                        .isPresent());
        return users.findFirst().or(ofItsGame::findFirst);
    }
}
