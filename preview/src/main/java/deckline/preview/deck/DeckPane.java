package deckline.preview.deck;

import deckline.engine.deck.Gestures;
import deckline.engine.deck.Input;
import deckline.engine.deck.Key;
import deckline.engine.display.Phosphor;
import deckline.engine.profile.DeviceProfile.Timing;
import deckline.preview.display.OledView;
import deckline.preview.display.ScreenView;
import deckline.preview.keys.Keyboard;
import deckline.preview.keys.Keypad;
import deckline.preview.session.DeckSession;
import deckline.preview.session.DeckStatus;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The deck on screen. While the pane itself has the focus, the keyboard is the deck's. */
public final class DeckPane extends VBox {
    private final DeckSession session;
    private final ObjectProperty<Phosphor> phosphor;
    private final ObjectProperty<BeatClock> clock = new SimpleObjectProperty<>(this, "clock", BeatClock.MOVES);
    private final Keyboard keyboard;
    private final ScreenView screen = new ScreenView();
    private final OledView oled = new OledView();
    private final StackPane oledBezel = new StackPane(oled);
    private final PauseTransition gestureAlarm = new PauseTransition();
    private final PauseTransition beatAlarm = new PauseTransition();
    private final Gestures gestures;
    private final Keypad keypad;
    private final InvalidationListener relabel;
    private final DeckHeader header;
    private final Label whoseKeys = new Label();
    private final StackPane bezel;
    private final DeckReadout readout;
    private final TimelineBar timeline;
    private final DeckOptions options;
    private @Nullable DeckShape shape;

    public DeckPane(DeckSession session, Keyboard keyboard) {
        this.keyboard = keyboard;
        this.session = session;
        phosphor = session.phosphorProperty();
        gestures = new Gestures(this::setGestureAlarm, session::send);
        keypad = new Keypad(gestures);
        relabel = changed -> keypad.label(keyboard);
        timeline = new TimelineBar(session);
        header = new DeckHeader(session);
        bezel = bezel();
        readout = new DeckReadout(session, screen.scaleProperty());
        options = new DeckOptions(session, phosphor, clock);
        whoseKeys.setId("deck-keyboard");
        whoseKeys.setMinWidth(USE_PREF_SIZE);
        whoseKeys
                .textProperty()
                .bind(focusedProperty().map(has -> has ? "Keys go to the deck" : "Click the screen to play"));
        oled.setMinHeight(USE_PREF_SIZE);
        oledBezel.getStyleClass().add("oled-bezel");
        oledBezel.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        arrange(DeckShape.NARROW);

        getStyleClass().add("deck-pane");
        getStylesheets()
                .add(Objects.requireNonNull(DeckPane.class.getResource("deck.css"))
                        .toExternalForm());
        setMinSize(0, 0);
        setAccessibleText("The deck. While it has the focus, keys go to the cart.");
        followSession();
        takeKeys();
        keepBeat();
    }

    public DeckSession session() {
        return session;
    }

    /** Puts a button at the end of the timeline, for what the pane cannot do itself, such as saving the run. */
    public void addToTimeline(Button button) {
        button.getStyleClass().add("deck-button");
        timeline.getChildren().add(button);
    }

    public ObjectProperty<Phosphor> phosphorProperty() {
        return phosphor;
    }

    public ObjectProperty<BeatClock> clockProperty() {
        return clock;
    }

    /** Says what to do when the screen is clicked while it is too small for exact pixels. */
    public void setOnSmallScreenClicked(Runnable enlarge) {
        bezel.setOnMouseClicked(event -> {
            if (screen.scaleProperty().get() < 1) {
                enlarge.run();
            }
        });
    }

    @Override
    public void resize(double width, double height) {
        Window window = getScene() == null ? null : getScene().getWindow();
        DeckShape best = DeckShape.best(width, height, window == null ? 1 : window.getRenderScaleX());
        if (best != shape) {
            arrange(best);
            applyCss();
        }
        super.resize(width, height);
    }

    private StackPane bezel() {
        Label empty = new Label("No cart is in the deck.\nChoose Play in a mission or a cart to put it here.");
        empty.getStyleClass().add("deck-empty");
        empty.visibleProperty().bind(session.cartProperty().isNull());
        screen.setId("deck-screen");
        VBox sized = new VBox(screen);
        return styled(new StackPane(sized, empty), "screen-bezel");
    }

    private void arrange(DeckShape to) {
        shape = to;
        pseudoClassStateChanged(PseudoClass.getPseudoClass("side"), to.hasSide());
        oled.setPreferredScale(to == DeckShape.WIDE ? 2 : 1);
        header.getChildren().remove(whoseKeys);
        getChildren().setAll(to.hasSide() ? sideBySide(to == DeckShape.LOW) : stacked(to == DeckShape.WIDE));
    }

    private List<Node> stacked(boolean wide) {
        header.getChildren().add(1, whoseKeys);
        HBox keys = styled(new HBox(keypad.functionKeys(), keypad.digitKeys()), "deck-keys");
        VBox body = styled(new VBox(bezel, keys), "deck-body");
        (wide ? keys : body).getChildren().add(1, oledBezel);
        return List.of(header, body, readout, timeline, options);
    }

    private List<Node> sideBySide(boolean low) {
        VBox side =
                styled(new VBox(header, whoseKeys, keypad.functionKeys(), keypad.digitKeys(), options), "deck-side");
        HBox under = styled(
                low ? new HBox(readout, timeline) : new HBox(oledBezel, new VBox(readout, timeline)), "deck-row");
        if (low) {
            side.getChildren().add(2, oledBezel);
        }
        HBox.setHgrow(under.getChildren().get(1), Priority.ALWAYS);
        VBox main = new VBox(4, styled(new VBox(bezel), "deck-body"), under);
        HBox both = new HBox(main, side);
        HBox.setHgrow(side, Priority.ALWAYS);
        both.setAlignment(Pos.CENTER);
        main.setAlignment(Pos.CENTER);
        VBox.setVgrow(both, Priority.ALWAYS);
        return List.of(both);
    }

    private static <N extends Node> N styled(N node, String styleClass) {
        node.getStyleClass().add(styleClass);
        return node;
    }

    private void followSession() {
        session.frameProperty().addListener(frame -> showScreen());
        phosphor.addListener(colour -> showScreen());
        showScreen();
        session.oledProperty()
                .subscribe(
                        frame -> oled.show(frame, session.frameProperty().get().font()));
        session.statusProperty().subscribe(status -> gestures.configure(status.gestureKeys(), timing()));
    }

    private void showScreen() {
        screen.show(session.frameProperty().get(), phosphor.get());
    }

    private void takeKeys() {
        setFocusTraversable(true);
        keypad.label(keyboard);
        keyboard.changes().forEach(change -> change.addListener(new WeakInvalidationListener(relabel)));
        for (Node part : List.of(bezel, oledBezel, keypad.functionKeys(), keypad.digitKeys())) {
            part.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
        }
        // After a click on restart, swap or the timeline, the next thing that a player does is press a key.
        addEventFilter(MouseEvent.MOUSE_CLICKED, event -> {
            Node clicked = getScene().getFocusOwner();
            if (isFocusWithin() && (clicked instanceof IconButton || clicked instanceof Slider)) {
                requestFocus();
            }
        });
        setOnKeyPressed(event -> {
            if (!event.isControlDown() && !event.isMetaDown() && !event.isAltDown()) {
                route(event, keypad::press);
            }
        });
        setOnKeyReleased(event -> route(event, keypad::release));
        focusedProperty().addListener((value, before, now) -> keypad.releaseAll());
    }

    private void route(KeyEvent event, Consumer<Key> action) {
        if (equals(event.getTarget())) {
            keyboard.deckKey(event).ifPresent(key -> {
                action.accept(key);
                event.consume();
            });
        }
    }

    private void setGestureAlarm(int millis, Runnable action) {
        gestureAlarm.stop();
        gestureAlarm.setDuration(Duration.millis(millis));
        gestureAlarm.setOnFinished(event -> action.run());
        gestureAlarm.playFromStart();
    }

    /** The runtime's clock runs only while the deck has the keyboard, so that a run is not lost during an edit. */
    private void keepBeat() {
        beatAlarm.setOnFinished(event -> {
            DeckStatus status = session.status();
            if (status.phase() == DeckStatus.Phase.READY
                    && status.result() == null
                    && session.timeline().isAtEnd()) {
                session.send(Input.Event.BEAT);
            }
            armBeat();
        });
        focusedProperty().addListener((value, before, now) -> armBeat());
        clock.addListener((value, before, now) -> {
            // A cart that has had one beat from the runtime never goes back to counting moves.
            if (now == BeatClock.MOVES && session.timeline().inputs().contains(Input.Event.BEAT)) {
                session.restart();
            }
            armBeat();
        });
    }

    private void armBeat() {
        beatAlarm.stop();
        if (isFocused() && clock.get() == BeatClock.RUNTIME) {
            beatAlarm.setDuration(Duration.millis(timing().beatMs()));
            beatAlarm.playFromStart();
        }
    }

    private Timing timing() {
        return session.cart().map(cart -> cart.profile().timing()).orElse(Timing.DEFAULT);
    }
}
