package deckline.studio.window.deck;

import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.preview.deck.DeckPane;
import deckline.preview.keys.Keyboard;
import deckline.preview.session.DeckSession;
import deckline.studio.window.settings.Placement;
import deckline.studio.window.settings.Settings;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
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

    private final DeckSession session;
    private final ObservableValue<String> holdUp;
    private final Settings settings;
    private final Keyboard keyboard;
    private final VBox content = Controls.styled(new VBox(), "deck-dock");
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.DOCKED);
    private final BooleanProperty hasKeys = new SimpleBooleanProperty();
    private @Nullable DeckPane pane;
    private @Nullable Stage own;

    /** The hold-up says why the deck is behind the edits, when it is not empty. */
    public DeckDock(DeckSession session, ObservableValue<String> holdUp, Settings settings, Keyboard keyboard) {
        this.keyboard = keyboard;
        this.session = session;
        this.holdUp = holdUp;
        this.settings = settings;
        content.setMinSize(0, 0);
        VBox.setVgrow(content, Priority.ALWAYS);
        getChildren().add(content);
        mode.addListener((value, before, now) -> move(now));
    }

    /** The dock is blank until this is first called, so that the window need not wait for it. */
    public DeckPane fill() {
        if (pane == null) {
            pane = new DeckPane(session, keyboard);
            settings.keep("deck.phosphor", pane.phosphorProperty());
            hasKeys.bind(pane.focusedProperty());
            VBox.setVgrow(pane, Priority.ALWAYS);
            // Under the deck, so that a slip in a field does not push the screen and the keys about.
            content.getChildren().addAll(pane, holdUpNotice());
        }
        return pane;
    }

    private Node holdUpNotice() {
        Label notice = Controls.paragraph("", "notice");
        notice.setId("deck-hold-up");
        notice.setMaxWidth(Double.MAX_VALUE);
        notice.setGraphic(Controls.icon(Feather.PAUSE_CIRCLE, "accent"));
        notice.setGraphicTextGap(8);
        notice.textProperty().bind(holdUp.map(reason -> "The deck is waiting for a fix. " + reason));
        return Views.shownWhile(notice, holdUp.map(reason -> !reason.isEmpty()));
    }

    public ObservableValue<Boolean> hasKeys() {
        return hasKeys;
    }

    public void onEscape(Runnable leave) {
        content.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                leave.run();
            }
        });
    }

    public ObjectProperty<Mode> mode() {
        return mode;
    }

    public void focus() {
        if (own != null) {
            own.requestFocus();
        }
        fill().requestFocus();
    }

    public List<Action> placements() {
        return List.of(
                Action.of("Undock or dock the deck", () -> toggle(Mode.UNDOCKED))
                        .icon(Feather.EXTERNAL_LINK)
                        .shortcut("Shift+F11"),
                Action.of("Show the deck alone, or come back", () -> toggle(Mode.ALONE))
                        .icon(Feather.MAXIMIZE_2)
                        .shortcut("F11"));
    }

    /** Closes the deck's own window, if it has one. */
    public void close() {
        if (own != null) {
            Placement.remember(own, settings, "deck.window");
            own.getScene().getRoot().requestFocus();
            ((Pane) own.getScene().getRoot()).getChildren().clear();
            own.close();
            own = null;
        }
    }

    private void toggle(Mode other) {
        mode.set(mode.get() == other ? Mode.DOCKED : other);
    }

    private void move(Mode to) {
        // The pane gives up the focus before it leaves a scene, which would otherwise go on setting it from afar.
        requestFocus();
        close();
        getChildren().clear();
        ((Stage) getScene().getWindow()).setFullScreen(to == Mode.ALONE);
        if (to == Mode.UNDOCKED) {
            own = ownWindow();
            own.show();
        } else {
            getChildren().add(content);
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
        // Either size has room for exact pixels: with the keys under the screen, or beside it.
        boolean tall = Screen.getPrimary().getVisualBounds().getHeight() >= 980;
        Placement.restore(stage, settings, "deck.window", tall ? 1060 : 1290, tall ? 980 : 750);
        stage.setOnCloseRequest(event -> mode.set(Mode.DOCKED));
        return stage;
    }
}
