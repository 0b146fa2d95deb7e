package deckline.preview.session;

import deckline.engine.container.Container;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.symbols.SymbolTable;

/**
 * A cart as the preview runs it.
 *
 * @param title what the pane calls it
 * @param symbols {@link SymbolTable#EMPTY} for someone else's cart
 */
public record CartImage(String title, Container container, SymbolTable symbols, DeviceProfile profile) {
    /** A cart that the studio has just built. */
    public static CartImage of(String title, byte[] bytes, SymbolTable symbols, DeviceProfile profile) {
        return new CartImage(title, Container.read(title, bytes), symbols, profile);
    }
}
