package deckline.editors.machine;

import deckline.content.machine.Machine;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Views;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The middle of the sound editor: the roll, the tracker or the instruments, under their tools and a song's order. */
final class Desk {
    /** What the desk is showing. */
    enum Face {
        ROLL,
        TRACKER,
        INSTRUMENTS
    }

    private final EditorContext<Machine> context;
    private final ObjectProperty<Selection> selection;
    private final NoteKeys keys;
    private final Pricing pricing;
    private final NoteActions actions;
    private final RollView roll;
    private final TrackerView tracker;
    private final InstrumentView instruments;
    private final ObjectProperty<Face> face = new SimpleObjectProperty<>(Face.ROLL);
    private final BorderPane pane = new BorderPane();

    Desk(
            EditorContext<Machine> context,
            ObjectProperty<Selection> selection,
            NoteKeys keys,
            Transport transport,
            Pricing pricing) {
        this.context = context;
        this.selection = selection;
        this.keys = keys;
        this.pricing = pricing;
        actions = new NoteActions(context, selection, keys);
        roll = new RollView(context, selection, keys, transport);
        tracker = new TrackerView(context, selection, keys, transport);
        instruments = new InstrumentView(context, keys);
    }

    Node view() {
        Map<Face, Node> views =
                Map.of(Face.ROLL, roll.view(), Face.TRACKER, tracker.drawing(), Face.INSTRUMENTS, instruments.view());
        face.subscribe(now -> pane.setCenter(views.get(now)));
        HBox tools = Controls.tools(
                new NoteTools(context, selection, keys, this::focus).nodes().toArray(Node[]::new));
        tools.getChildren()
                .addAll(Controls.spacer(), pricing.gauge(() -> selection.get().part(context.get()), selection));
        pane.setTop(new VBox(tools, order()));
        pane.setMinSize(0, 0);
        roll.drawing().offer(actions.notes());
        tracker.drawing().offer(actions.notes());
        return pane;
    }

    List<Action> actions() {
        Stream<Action> faces = Stream.of(Face.values())
                .map(each -> Action.of("Show the " + each.name().toLowerCase(Locale.ROOT), () -> show(each))
                        .in("Show"));
        List<Action> zooms = List.of(
                Action.of("Zoom the roll in", () -> roll.zoom(1.5)).in("Show"),
                Action.of("Zoom the roll out", () -> roll.zoom(1 / 1.5)).in("Show"));
        return Stream.of(
                        faces.toList(),
                        zooms,
                        actions.notes(),
                        List.of(actions.loopHere()),
                        actions.order().values(),
                        actions.moves(),
                        List.of(instruments.copy(), instruments.remove()))
                .flatMap(Collection::stream)
                .toList();
    }

    List<ToggleButton> faceButtons() {
        return Stream.of(Face.values())
                .map(each -> Toggles.down(
                        Fields.words(each),
                        "Show the " + each.name().toLowerCase(Locale.ROOT),
                        face.map(each::equals),
                        () -> show(each)))
                .toList();
    }

    ObjectProperty<Face> face() {
        return face;
    }

    RollView roll() {
        return roll;
    }

    InstrumentView instruments() {
        return instruments;
    }

    boolean hasKeyboard() {
        return Views.hasKeyboard(pane);
    }

    Node mainPart() {
        return switch (face.get()) {
            case ROLL -> roll.drawing();
            case TRACKER -> tracker.drawing();
            case INSTRUMENTS -> instruments.drawing();
        };
    }

    void focus() {
        mainPart().requestFocus();
    }

    /** Brings back the roll if the instruments are showing, and gives the notes the keyboard. */
    void showNotes() {
        show(face.get() == Face.INSTRUMENTS ? Face.ROLL : face.get());
    }

    private void show(Face wanted) {
        face.set(wanted);
        focus();
    }

    private Node order() {
        Drawing strip = new OrderStrip(context, selection, keys.editor(), pricing).drawing();
        strip.offer(Stream.of(actions.order().values(), List.of(actions.loopHere()), actions.moves())
                .flatMap(Collection::stream)
                .toList());
        strip.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> focus());
        HBox row = Controls.row(Controls.label("Order", "muted", "small"), strip);
        actions.order().forEach((text, action) -> {
            Button button = Controls.styled(action.button(text), "flat", "small");
            button.setId("order-" + text.toLowerCase(Locale.ROOT));
            button.addEventHandler(ActionEvent.ACTION, event -> focus());
            row.getChildren().add(button);
        });
        row.setPadding(new Insets(4, 6, 2, 8));
        ObservableValue<Boolean> isSong = actions.isSong();
        return Views.shownWhile(
                row,
                Bindings.createBooleanBinding(() -> isSong.getValue() && face.get() != Face.INSTRUMENTS, isSong, face));
    }
}
