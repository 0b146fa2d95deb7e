package deckline.editors.kit.editor;

import deckline.editors.kit.look.Views;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.IndexRange;
import javafx.scene.control.TextInputControl;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the keyboard in a view whose controls are replaced, where JavaFX would hand it to some other part of the window.
 * It goes to the new control of the same id, if there is one.
 */
final class FocusKeeper {
    private final Node view;
    private final ChangeListener<@Nullable Scene> removal = (scene, before, now) -> removed();
    private @Nullable Node owner;

    private FocusKeeper(Node view) {
        this.view = view;
    }

    static void keepIn(Node view) {
        FocusKeeper keeper = new FocusKeeper(view);
        view.sceneProperty().flatMap(Scene::focusOwnerProperty).addListener((focus, before, now) -> keeper.follow(now));
    }

    private void follow(@Nullable Node focused) {
        if (owner != null) {
            owner.sceneProperty().removeListener(removal);
            owner = null;
        }
        if (focused != null && !focused.equals(view) && Views.hasKeyboard(view)) {
            owner = focused;
            focused.sceneProperty().addListener(removal);
        }
    }

    private void removed() {
        Node gone = owner;
        if (gone != null && view.getScene() != null) {
            IndexRange selected = gone instanceof TextInputControl input ? input.getSelection() : new IndexRange(0, 0);
            view.requestFocus();
            Platform.runLater(() -> restore(gone.getId(), selected));
        }
    }

    private void restore(@Nullable String id, IndexRange selected) {
        if (id == null
                || view.getScene() == null
                || !view.equals(view.getScene().getFocusOwner())) {
            return;
        }
        Node same = view.lookup("#" + id);
        if (same != null) {
            same.requestFocus();
        }
        if (same instanceof TextInputControl input) {
            input.selectRange(selected.getStart(), selected.getEnd());
        }
    }
}
