package deckline.editors.kit.editor;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import org.kordamp.ikonli.Ikon;

/**
 * Makes the editors of one kind of asset. Register it with {@code @AutoService(EditorKind.class)}. Every kind is made
 * at start-up, so keep it bare and leave the work to {@link #open}.
 */
public interface EditorKind<T extends Asset> {
    Class<T> type();

    /** Stands beside the asset in the tree and on its tab. */
    Ikon icon();

    /** The page that Help opens: a file under docs/, without ".md". */
    String helpPage();

    default Layout layout() {
        return Layout.BESIDE_DECK;
    }

    /** What the studio ships under this name. The editor shows it while the project has no such asset. */
    default Optional<T> stock(AssetRef ref) {
        return Optional.empty();
    }

    Editor open(EditorContext<T> context);

    static Map<AssetKind<?>, EditorKind<?>> registered() {
        Map<AssetKind<?>, EditorKind<?>> kinds = new HashMap<>();
        for (EditorKind<?> kind : ServiceLoader.load(EditorKind.class)) {
            kinds.put(AssetKind.of(kind.type()), kind);
        }
        return Map.copyOf(kinds);
    }
}
