package deckline.editors.kit.bench;

import deckline.editors.kit.look.Action;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.Node;

/**
 * Adds to the window what belongs to no one editor. Register it with {@code @AutoService(Extension.class)}. One is made
 * for each project that is opened, just after the window's first frame, and each method is called once.
 */
public interface Extension {
    /** The menus that take further actions. */
    enum Place {
        FILE,
        CART,
        DECK
    }

    /**
     * Files that are imported, but do not become assets.
     *
     * @param knows is asked off the FX thread, so it may read the file
     */
    record Intake(Predicate<Path> knows, Consumer<List<Path>> take) {}

    default Optional<Intake> intake(Workbench bench) {
        return Optional.empty();
    }

    default List<Panel> panels(Workbench bench) {
        return List.of();
    }

    default List<Node> statusItems(Workbench bench) {
        return List.of();
    }

    default Map<Place, List<Action>> actions(Workbench bench) {
        return Map.of();
    }
}
