package deckline.preview.session;

import deckline.engine.container.Container;
import deckline.engine.profile.DeviceProfile;
import deckline.engine.symbols.CodeMap;
import deckline.engine.symbols.SymbolTable;
import java.util.List;
import java.util.Map;

/** Small carts for the preview's tests. */
public final class TestCarts {
    private TestCarts() {}

    public static CartImage of(String source) {
        SymbolTable symbols = new SymbolTable(
                Map.of("*replied*", "replied", "*reuse*", "reuse"), Map.of(), List.of(), List.of(), CodeMap.NONE);
        return CartImage.of(
                "Test",
                Container.write(1, "TEST", source, DeviceProfile.Cartridge.DEFAULT),
                symbols,
                DeviceProfile.DEFAULT);
    }

    /** Writes a title on row 1, then each key's number and type, and each beat. */
    public static CartImage echo(String title) {
        return of("""
                (set line "%s")
                (defn show (text) (set line (string-append line text)) (cell-print 0 1 1 0 line))
                (defn cart-init () (show ":"))
                (defn on-sweep-beat () (show " beat"))
                (defn on-key (key type) (show (string-append " " key (if (< 0 type) (string-append "/" type) ""))))""".formatted(title));
    }

    public static String firstRow(DeckSession session) {
        return session.frameProperty().get().text().get(1).strip();
    }
}
