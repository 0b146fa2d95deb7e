package deckline.studio.window.deck;

import deckline.editors.kit.Action;
import deckline.editors.kit.Controls;
import deckline.preview.deck.DeckPane;
import deckline.preview.session.DeckSession;
import deckline.studio.window.settings.Placement;
import deckline.studio.window.settings.Settings;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Where the deck is: at the right of the window, in a window of its own, or alone in the studio's. */
public final class DeckDock extends VBox {
    public enum Mode {
        DOCKED,
        UNDOCKED,
        ALONE
    }

    private final DeckPane pane;
    private final VBox content;
    private final Settings settings;
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.DOCKED);
    private @Nullable Stage own;

    /** The hold-up says why the deck is behind the edits, when it is not empty. */
    public DeckDock(DeckSession session, ObservableValue<String> holdUp, Settings settings) {
        this.settings = settings;
        pane = new DeckPane(session);
        settings.keep("deck.phosphor", pane.phosphorProperty());
        pane.keymapProperty().set(KeymapSheet.remembered(settings));
        Label stale = Controls.paragraph("", "notice");
        stale.setId("deck-hold-up");
        stale.setMaxWidth(Double.MAX_VALUE);
        stale.setGraphic(Controls.icon(Feather.PAUSE_CIRCLE, "accent"));
        stale.setGraphicTextGap(8);
        stale.textProperty().bind(holdUp.map(reason -> "The deck is waiting for a fix. " + reason));
        stale.visibleProperty().bind(holdUp.map(reason -> !reason.isEmpty()));
        stale.managedProperty().bind(stale.visibleProperty());
        content = Controls.styled(new VBox(pane, stale), "deck-dock");
        content.setMinSize(0, 0);
        VBox.setVgrow(pane, Priority.ALWAYS);
        VBox.setVgrow(content, Priority.ALWAYS);
        getChildren().add(content);
        mode.addListener((value, before, now) -> move(now));
    }

    public DeckPane pane() {
        return pane;
    }

    public ObjectProperty<Mode> mode() {
        return mode;
    }

    public void focus() {
        if (own != null) {
            own.requestFocus();
        }
        pane.requestFocus();
    }

    public Action remapKeys() {
        return Action.of(
                "Remap the keys…", () -> KeymapSheet.show(getScene().getWindow(), pane.keymapProperty(), settings));
    }

    public List<Action> placements() {
        return List.of(
                Action.of("Undock or dock the deck", () -> toggle(Mode.UNDOCKED))
                        .icon(Feather.EXTERNAL_LINK)
                        .shortcut("Shortcut+U"),
                Action.of("Show the deck alone, or come back", () -> toggle(Mode.ALONE))
                        .icon(Feather.MAXIMIZE_2)
                        .shortcut("F11"));
    }

    /** Closes the deck's own window, if it has one. */
    public void close() {
        if (own != null) {
            Placement.remember(own, settings, "deck.window");
            own.getScene().setRoot(new Group());
            own.close();
            own = null;
        }
    }

    private void toggle(Mode other) {
        mode.set(mode.get() == other ? Mode.DOCKED : other);
    }

    private void move(Mode to) {
        close();
        getChildren().clear();
        setVisible(to != Mode.UNDOCKED);
        if (to == Mode.UNDOCKED) {
            own = ownWindow();
            own.show();
        } else {
            getChildren().add(content);
        }
        if (to != Mode.DOCKED) {
            focus();
        }
    }

    private Stage ownWindow() {
        Scene scene = new Scene(new VBox(content));
        scene.getStylesheets().setAll(getScene().getStylesheets());
        scene.getAccelerators().putAll(getScene().getAccelerators());
        Stage stage = new Stage();
        stage.initOwner(getScene().getWindow());
        stage.setTitle("Deck");
        stage.setScene(scene);
        stage.setMinWidth(340);
        stage.setMinHeight(480);
        Placement.restore(stage, settings, "deck.window", 1060, 980);
        stage.setOnCloseRequest(event -> mode.set(Mode.DOCKED));
        return stage;
    }
}
