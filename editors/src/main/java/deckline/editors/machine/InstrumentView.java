package deckline.editors.machine;

import deckline.content.json.Records;
import deckline.content.machine.Instrument;
import deckline.content.machine.Machine;
import deckline.content.machine.Pitch;
import deckline.content.machine.Sequence;
import deckline.content.machine.Step;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Drawing;
import deckline.editors.kit.look.Views;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.StringProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The machine's instruments and the kit's, with the sequences of the one in hand to draw on. */
final class InstrumentView {
    private static final double GAP = 8;

    private final EditorContext<Machine> context;
    private final NoteKeys keys;
    private final StringProperty inHand;
    private final ListView<String> list = new ListView<>();
    private final Drawing drawing;
    private Consumer<Point2D> drag = at -> {};
    private boolean listing;

    InstrumentView(EditorContext<Machine> context, NoteKeys keys) {
        this.context = context;
        this.keys = keys;
        inHand = keys.editor().quill().instrument();
        drawing = context.drawing(
                "The instrument's sequences",
                (g, width, height, palette) -> charts().forEach(chart -> chart.paint(g, palette)));
        drawing.setId("sequences");
        drawing.setOnMousePressed(this::press);
        drawing.setOnMouseDragged(event -> drag.accept(new Point2D(event.getX(), event.getY())));
        drawing.setOnMouseReleased(event -> touch(0));
        list.setId("instruments");
        list.setAccessibleText("Instruments");
        Views.fixWidth(list, 150);
        list.getSelectionModel().selectedItemProperty().addListener((value, before, now) -> {
            if (now != null && !listing) {
                inHand.set(now);
                touch(0);
            }
        });
        inHand.addListener((value, before, now) -> refresh());
        context.watch(machine -> refresh());
    }

    Node view() {
        Label advice = Controls.label(
                "Drag to draw. Click above a chart to loop from there, or right-click to end there.", "muted", "small");
        HBox tools = Controls.tools(
                Controls.styled(copy().button("Copy"), "flat"),
                Controls.styled(remove().button("Remove"), "flat"),
                advice);
        BorderPane view = new BorderPane(drawing, null, null, tools, list);
        view.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!event.isShortcutDown() && !event.isAltDown()) {
                context.bench().keyboard().semitone(event).ifPresent(this::touch);
            }
        });
        return view;
    }

    Drawing drawing() {
        return drawing;
    }

    /** That of the instrument in hand, or of the first if there is none. */
    String id() {
        List<String> ids = context.get().instrumentIds();
        return ids.contains(inHand.get()) ? inHand.get() : ids.get(0);
    }

    Instrument instrument() {
        return context.get().instrument(id());
    }

    void set(String pointer, @Nullable Object value, @Nullable Object gesture) {
        String id = id();
        context.edit("Change instrument", gesture, machine -> InstrumentEdits.set(machine, id, pointer, value));
        inHand.set(id);
    }

    void rename(String name) {
        String id = id();
        context.edit("Rename instrument", machine -> InstrumentEdits.rename(machine, id, name));
        inHand.set(name);
    }

    Action copy() {
        return Action.of("Make a new instrument from this one", () -> {
                    String id = GraphEdits.freeId(id(), context.get().instrumentIds());
                    Instrument copy = Records.with(instrument(), "/id", id);
                    context.edit("Add instrument", machine -> InstrumentEdits.put(machine, copy));
                    inHand.set(id);
                })
                .icon(Feather.COPY)
                .in("Instrument");
    }

    Action remove() {
        return Action.of("Remove this instrument, or go back to the kit's", () -> {
                    String id = id();
                    context.edit("Remove instrument", machine -> InstrumentEdits.remove(machine, id));
                })
                .icon(Feather.TRASH_2)
                .when(Bindings.createBooleanBinding(
                        () -> InstrumentEdits.indexOf(context.get(), id()) >= 0, inHand, context.asset()))
                .in("Instrument");
    }

    private void refresh() {
        listing = true;
        if (!list.getItems().equals(context.get().instrumentIds())) {
            list.getItems().setAll(context.get().instrumentIds());
        }
        list.getSelectionModel().select(id());
        listing = false;
        drawing.redraw();
    }

    private void touch(int semitones) {
        Pitch pitch = Pitch.note(12 * (keys.editor().quill().octave().get() + 1) + semitones);
        keys.touch(Step.played(instrument().drum() ? null : pitch, 1, id(), 12).lasting(1));
    }

    private void press(MouseEvent event) {
        Point2D at = new Point2D(event.getX(), event.getY());
        Object gesture = new Object();
        drag = moved -> {};
        charts().stream().filter(chart -> chart.area().contains(at)).findFirst().ifPresent(chart -> {
            String pointer = "/" + chart.key();
            set(pointer, event.isSecondaryButtonDown() ? chart.cut(at) : chart.drawn(at), gesture);
            if (event.isPrimaryButtonDown() && chart.onBars(at).equals(at)) {
                drag = moved -> {
                    Sequence now = instrument().sequences().get(SequenceChart.KEYS.indexOf(chart.key()));
                    set(pointer, chart.with(now).drawn(chart.onBars(moved)), gesture);
                };
            }
        });
    }

    private List<SequenceChart> charts() {
        List<Sequence> sequences = instrument().sequences();
        int longest = sequences.stream().mapToInt(each -> each.values().size()).reduce(0, Math::max);
        int columns = Math.min(Sequence.MOST, Math.max(32, (longest / 16 + 1) * 16));
        double height = Math.max(24, (drawing.getHeight() - GAP) / sequences.size() - GAP / 2);
        double width = Math.max(1, drawing.getWidth() - 2 * GAP);
        return IntStream.range(0, sequences.size())
                .mapToObj(i -> new SequenceChart(
                        SequenceChart.KEYS.get(i),
                        sequences.get(i),
                        new Rectangle2D(GAP, GAP + i * (height + GAP / 2), width, height),
                        columns))
                .toList();
    }
}
