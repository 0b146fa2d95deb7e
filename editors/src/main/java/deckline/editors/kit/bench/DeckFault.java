package deckline.editors.kit.bench;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.game.GameFile;
import deckline.content.game.GameFolder;
import deckline.engine.deck.CartFault.Frame;
import deckline.preview.session.DeckStatus;
import java.util.List;
import java.util.Optional;

/**
 * Why the deck stopped one of the project's carts.
 *
 * @param frames the calls that were under way in the game's source, the innermost first
 */
public record DeckFault(AssetRef cart, String game, String message, List<Frame> frames) {
    static Optional<DeckFault> of(Project project, String cartId, DeckStatus status) {
        return Optional.ofNullable(status.fault())
                .flatMap(fault -> project.find(Cart.class, cartId).map(cart -> {
                    GameFolder folder = GameFolder.of(project, cart.game());
                    List<Frame> frames = status.frames().stream()
                            .filter(frame -> folder.read(frame.place().file()).isPresent())
                            .toList();
                    String message =
                            frames.isEmpty() ? fault : fault.lines().findFirst().orElse(fault);
                    return new DeckFault(AssetRef.of(Cart.class, cartId), cart.game(), message, frames);
                }));
    }

    /** The innermost call outside the library, since a fault in there is nearly always its caller's. */
    public Optional<Frame> culprit() {
        return frames.stream()
                .filter(frame -> !frame.place().file().startsWith("lib/"))
                .findFirst()
                .or(() -> frames.stream().findFirst());
    }

    public AssetRef fileOf(Frame frame) {
        return GameFile.ref(game, frame.place().file());
    }

    public Problem problem() {
        String text = "the deck stopped the cart: " + message;
        return culprit()
                .map(frame -> Problem.error(
                                fileOf(frame), GameFile.pointer(frame.place().line()), text)
                        .atLine(frame.place().line()))
                .orElseGet(() -> Problem.error(cart, "", text));
    }
}
