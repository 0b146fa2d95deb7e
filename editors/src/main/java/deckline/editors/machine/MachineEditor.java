package deckline.editors.machine;

import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.machine.Instrument;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.Indices;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Separator;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The sound editor: the notes of one state or cue, under the graph when that is wanted, with the inspector beside them. */
final class MachineEditor implements Editor {
    private static final double GRAPH_SHARE = 0.36;

    private final EditorContext<Machine> context;
    private final ObjectProperty<Selection> selection;
    private final BooleanProperty graphShown = new SimpleBooleanProperty();
    private final Auditioner auditioner;
    private final NoteEditor notes;
    private final MachineClipboard clipboard;
    private final GraphView graph;
    private final Desk desk;
    private final MachineInspector inspector;
    private final DumpPanel dumps;
    private final MachineActions actions;
    private final CueMeetings meetings;

    MachineEditor(EditorContext<Machine> context) {
        this.context = context;
        selection = new SimpleObjectProperty<>(Selection.opening(context.get()));
        context.watch(machine -> selection.set(selection.get().within(machine)));
        graphShown.set(context.get().states().size() > 1);
        auditioner = new Auditioner(context);
        notes = new NoteEditor(context, selection);
        Pricing pricing = new Pricing(context);
        Transport transport = new Transport(context, selection, notes, auditioner);
        clipboard = new MachineClipboard(context, selection, notes);
        graph = new GraphView(context, selection, auditioner, pricing, this::openNotes);
        desk = new Desk(
                context,
                selection,
                new NoteKeys(notes, auditioner, context.bench().keyboard()),
                transport,
                pricing);
        dumps = new DumpPanel(context, state -> clipboard.add("Import state", List.of(state)));
        actions = new MachineActions(context, selection, auditioner, transport, clipboard, this::revealAdded);
        meetings = new CueMeetings(context, selection, pricing);
        inspector = new MachineInspector(context, selection, notes, desk, pricing, actions);
    }

    @Override
    public Node view() {
        SplitPane split = new SplitPane(desk.view());
        split.setOrientation(Orientation.VERTICAL);
        split.setMinWidth(0);
        VBox.setVgrow(split, Priority.ALWAYS);
        graphShown.subscribe(shown -> {
            split.getItems().remove(graph.drawing());
            if (shown) {
                split.getItems().add(0, graph.drawing());
                split.setDividerPositions(GRAPH_SHARE);
            }
        });
        // A pane that gets shorter would take all of the loss from the notes.
        split.heightProperty().addListener((value, before, now) -> {
            double[] shares = split.getDividerPositions();
            Platform.runLater(() -> split.setDividerPositions(shares));
        });
        VBox middle = new VBox(tools(), split);
        middle.setMinSize(0, 0);
        Node offer = new MachineOffer(context).view();
        // The keyboard would otherwise pass from the hidden bar to the state's name.
        offer.visibleProperty().addListener((value, before, now) -> desk.focus());
        return new BorderPane(middle, offer, inspector.view(), null, null);
    }

    @Override
    public List<Action> actions() {
        return Stream.of(
                        List.of(actions.playOrStop(), actions.playFromStart(), actions.loop(), actions.playCart()),
                        additions(),
                        List.of(
                                actions.addTransition(),
                                actions.startHere(),
                                actions.songOrSteps(),
                                meetings.rewrite(),
                                actions.layOut()),
                        List.of(Action.of("Show or hide the graph", () -> graphShown.set(!graphShown.get()))
                                .in("Show")),
                        desk.actions(),
                        List.of(actions.saveState(), actions.saveWalk()))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public List<Panel> panels() {
        return List.of(
                new Panel("Audition", () -> new AuditionPanel(context, auditioner, actions).view()),
                new Panel(DumpPanel.TITLE, dumps::view));
    }

    @Override
    public void reveal(String pointer) {
        List<String> path = Pointers.steps(pointer);
        if (path.size() > 1
                && Records.get(context.get(), Pointers.of(path.get(0), path.get(1))) instanceof Instrument one) {
            notes.quill().instrument().set(one.id());
            desk.face().set(Desk.Face.INSTRUMENTS);
            return;
        }
        selection.set(selection.get().at(pointer).within(context.get()));
        notes.reveal(pointer);
        desk.face().set(desk.face().get() == Desk.Face.TRACKER ? Desk.Face.TRACKER : Desk.Face.ROLL);
        graph.revealSelection();
    }

    @Override
    public List<?> copy() {
        return notes.selected().isEmpty() && desk.hasKeyboard() ? List.of() : clipboard.copy();
    }

    @Override
    public void paste(String json) {
        clipboard.paste(json);
        graph.revealSelection();
    }

    @Override
    public void duplicate() {
        if (notes.selected().isEmpty()) {
            Editor.super.duplicate();
        } else {
            new NoteClipboard(notes).duplicate();
        }
    }

    /** Among the notes, this never takes the whole state. */
    @Override
    public void delete() {
        if (desk.face().get() == Desk.Face.INSTRUMENTS && desk.hasKeyboard()) {
            desk.instruments().remove().run();
        } else if (desk.hasKeyboard() || !notes.selected().isEmpty()) {
            notes.delete();
        } else {
            clipboard.delete();
        }
    }

    @Override
    public void selectAll() {
        Selection now = selection.get();
        if (desk.hasKeyboard()) {
            notes.selectAll();
        } else {
            selection.set(now.withParts(
                    now.cues(), Indices.range(0, now.all(context.get()).size())));
        }
    }

    @Override
    public void close() {
        auditioner.close();
        dumps.stop();
    }

    DumpPanel dumps() {
        return dumps;
    }

    Desk desk() {
        return desk;
    }

    MachineActions commands() {
        return actions;
    }

    private List<Action> additions() {
        return List.of(actions.addSong(), actions.addState(), actions.addCue(), actions.importMidi(), dumps.open());
    }

    /** Gives the notes all the room, and the keyboard. */
    private void openNotes() {
        graphShown.set(false);
        desk.showNotes();
    }

    private void revealAdded() {
        graph.revealSelection();
        if (notes.place() >= 0) {
            openNotes();
        }
    }

    private Node tools() {
        Button play = actions.playOrStop().iconButton();
        play.addEventHandler(ActionEvent.ACTION, event -> desk.focus());
        auditioner
                .playing()
                .addListener(
                        (value, before, now) -> play.setGraphic(Controls.icon(now ? Feather.SQUARE : Feather.PLAY)));
        ToggleButton loop =
                Toggles.of("", "Loop the cursor's pattern, or play a state or a cue again each time it ends");
        loop.setId("loop");
        loop.setGraphic(Controls.icon(Feather.REPEAT));
        loop.setOnAction(event -> desk.focus());
        loop.selectedProperty().bindBidirectional(auditioner.looping());
        MenuButton add = Toggles.menu("machine-add", "Add a song, a state or a cue", this::additions);
        add.setText("Add");
        HBox tools = Controls.tools(
                play, loop, parts(), add, graphOf(false), graphOf(true), new Separator(Orientation.VERTICAL));
        tools.getChildren().addAll(desk.faceButtons());
        tools.getChildren()
                .addAll(Controls.spacer(), Controls.styled(actions.playCart().button("On deck"), "flat"));
        return tools;
    }

    /** The name of the part whose notes are shown, and a way to any other. */
    private Node parts() {
        MenuButton menu = Toggles.menu(
                "machine-part",
                "The state or cue whose notes are shown",
                () -> Stream.of(false, true).flatMap(this::ways).toList());
        menu.setPrefWidth(176);
        menu.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> selection.get().part(context.get()).map(Part::id).orElse("Machine"),
                        selection,
                        context.asset()));
        return menu;
    }

    private Stream<Action> ways(boolean cues) {
        List<? extends Part> parts = cues ? context.get().cues() : context.get().states();
        return IntStream.range(0, parts.size())
                .mapToObj(index ->
                        Action.of((cues ? "Cue: " : "") + parts.get(index).id(), () -> {
                            select(cues, index);
                            desk.showNotes();
                        }));
    }

    private ToggleButton graphOf(boolean cues) {
        return Toggles.down(
                cues ? "Cues" : "States",
                cues ? "Show or hide the cues, which play over a state" : "Show or hide the graph of states",
                Bindings.createBooleanBinding(
                        () -> graphShown.get() && selection.get().cues() == cues, graphShown, selection),
                () -> {
                    boolean same = selection.get().cues() == cues;
                    graphShown.set(!same || !graphShown.get());
                    if (!same) {
                        select(cues, 0);
                    }
                    (graphShown.get() ? graph.drawing() : desk.mainPart()).requestFocus();
                });
    }

    private void select(boolean cues, int index) {
        selection.set(selection
                .get()
                .withParts(cues, List.of(index))
                .within(context.get())
                .voiced(context.get()));
        graph.revealSelection();
    }
}
