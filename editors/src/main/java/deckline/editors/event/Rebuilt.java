package deckline.editors.event;

import deckline.content.asset.Asset;
import deckline.editors.kit.editor.EditorContext;
import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Controls for a list that can grow and shrink. They are made again only when its shape changes, so typing goes on. */
public final class Rebuilt<T extends Asset> extends VBox {
    private final Supplier<?> shape;
    private final Supplier<List<? extends Node>> content;
    private Object shown;

    /** @param shape all that decides which controls there are */
    public Rebuilt(EditorContext<T> context, Supplier<?> shape, Supplier<List<? extends Node>> content) {
        this.shape = shape;
        this.content = content;
        getStyleClass().add("fields");
        shown = shape.get();
        getChildren().setAll(content.get());
        ChangeListener<Object> follower = (value, before, now) -> refresh();
        sceneProperty().addListener((scene, before, now) -> {
            context.project().removeListener(follower);
            if (now != null) {
                context.project().addListener(follower);
                Platform.runLater(this::refresh);
            }
        });
    }

    public void refresh() {
        Object wanted = shape.get();
        if (!wanted.equals(shown)) {
            shown = wanted;
            getChildren().setAll(content.get());
        }
    }
}
