package deckline.studio.window.deck;

import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.look.Action;
import deckline.engine.container.BadCartException;
import deckline.engine.container.Container;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.symbols.SymbolTable;
import deckline.preview.session.CartImage;
import deckline.studio.window.frame.Mishaps;
import deckline.studio.window.frame.Notices;
import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** Opens a .kn86 file for the deck, whoever made it. */
public final class CartFiles {
    private static final String TOPIC = "cart-file";

    private CartFiles() {}

    public static boolean isCart(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(".kn86");
    }

    public static Optional<Path> choose(Window owner) {
        return FileDialogs.open(
                owner, "Play a cart file", new FileChooser.ExtensionFilter("Deckline carts", "*.kn86", "*.KN86"));
    }

    /** A cart whose checksum follows another rule plays with a warning, and one whose follows none only on request. */
    public static void play(Container cart, DeviceProfile profile, Notices notices, Consumer<CartImage> deck) {
        CartImage image = new CartImage(new File(cart.name()).getName(), cart, SymbolTable.EMPTY, profile);
        notices.clear(TOPIC);
        try {
            cart.verify(profile.cartridge().checksum(), false)
                    .ifPresent(warning -> notices.show(TOPIC, warning, notices.dismissal(TOPIC)));
            deck.accept(image);
        } catch (BadCartException refusal) {
            Action insist = Action.of("Play it anyway", () -> {
                notices.clear(TOPIC);
                cart.verify(profile.cartridge().checksum(), true);
                deck.accept(image);
            });
            notices.show(TOPIC, Mishaps.sentence(refusal), insist, notices.dismissal(TOPIC));
        }
    }
}
