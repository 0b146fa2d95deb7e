package deckline.editors.machine;

import deckline.content.machine.Machine;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.editor.Editor;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.Indices;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.psg.chip.Registers;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The sound editor: the graph over the piano roll, with the inspector beside them. */
final class MachineEditor implements Editor {
    private final EditorContext<Machine> context;
    private final ObjectProperty<Selection> selection;
    private final Auditioner auditioner;
    private final StepEditor steps;
    private final MachineClipboard clipboard;
    private final GraphView graph;
    private final RollView roll;
    private final MachineInspector inspector;
    private final DumpPanel dumps;
    private final MachineActions actions;

    MachineEditor(EditorContext<Machine> context) {
        this.context = context;
        selection = new SimpleObjectProperty<>(Selection.opening(context.get()));
        auditioner = new Auditioner(context);
        steps = new StepEditor(context, selection);
        clipboard = new MachineClipboard(context, selection, steps);
        graph = new GraphView(context, selection, auditioner);
        roll = new RollView(context, selection, steps, auditioner);
        dumps = new DumpPanel(context, state -> clipboard.add("Import state", List.of(state)));
        actions = new MachineActions(context, selection, auditioner, clipboard, graph::revealSelection);
        inspector = new MachineInspector(
                context, selection, auditioner::signals, actions.addTransition(), actions.startHere());
        selection.addListener((value, before, now) -> inspector.refresh());
        context.watch(machine -> {
            selection.set(selection.get().within(machine));
            inspector.refresh();
        });
    }

    @Override
    public Node view() {
        SplitPane split = new SplitPane(new VBox(graphTools(), graph.drawing()), new VBox(rollTools(), roll.view()));
        split.setOrientation(Orientation.VERTICAL);
        split.setDividerPositions(0.48);
        split.setMinWidth(0);
        return new BorderPane(split, new CartOffer(context).view(), inspector.view(), null, null);
    }

    @Override
    public List<Action> actions() {
        return List.of(
                actions.playOrStop(),
                actions.loop(),
                actions.playCart(),
                actions.addState(),
                actions.addCue(),
                actions.addTransition(),
                actions.startHere(),
                actions.layOut(),
                addStep(),
                loopVoice(),
                dumps.open(),
                actions.saveState(),
                actions.saveWalk());
    }

    @Override
    public List<Panel> panels() {
        return List.of(
                new Panel("Audition", () -> new AuditionPanel(context, auditioner, actions).view()),
                new Panel(DumpPanel.TITLE, dumps::view));
    }

    @Override
    public void reveal(String pointer) {
        selection.set(selection.get().at(pointer).within(context.get()));
        graph.revealSelection();
        if (selection.get().cursor() >= 0) {
            roll.revealCursor();
        }
    }

    @Override
    public List<?> copy() {
        return clipboard.copy();
    }

    @Override
    public void paste(String json) {
        clipboard.paste(json);
        graph.revealSelection();
    }

    /** In the roll, with no step selected, this takes back the last note and never the whole state. */
    @Override
    public void delete() {
        if (roll.drawing().isFocused() && selection.get().steps().isEmpty()) {
            steps.moveCursor(-1, false);
            if (!steps.selected().isEmpty()) {
                steps.delete();
                steps.select(List.of());
            }
        } else {
            clipboard.delete();
        }
    }

    @Override
    public void selectAll() {
        Selection now = selection.get();
        if (roll.drawing().isFocused()) {
            steps.select(Indices.range(0, steps.steps().size()));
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

    private Action addStep() {
        return Action.of("Add step", steps::insertNote)
                .icon(Feather.PLUS)
                .shortcut("Insert")
                .when(selection.map(now -> !now.parts().isEmpty()));
    }

    private Action loopVoice() {
        return Action.of("Loop the voice from this step", steps::toggleLoop)
                .icon(Feather.CORNER_DOWN_LEFT)
                .shortcut("L")
                .when(selection.map(now -> !now.parts().isEmpty() && !now.cues()));
    }

    private Node graphTools() {
        Button play = actions.playOrStop().iconButton();
        auditioner
                .playing()
                .addListener(
                        (value, before, now) -> play.setGraphic(Controls.icon(now ? Feather.SQUARE : Feather.PLAY)));
        ToggleButton loop = toggle("", "Play the state or cue again each time it ends");
        loop.setGraphic(Controls.icon(Feather.REPEAT));
        loop.selectedProperty().bindBidirectional(auditioner.looping());
        ToggleButton states = choice("States", "Show the states", now -> !now.cues(), now -> first(now, false));
        ToggleButton cues =
                choice("Cues", "Show the cues, which play over a state", Selection::cues, now -> first(now, true));
        Action add = Action.of(
                "Add a state or a cue", () -> (selection.get().cues() ? actions.addCue() : actions.addState()).run());
        Button adding = Controls.styled(add.icon(Feather.PLUS).button(), "flat");
        adding.textProperty().bind(selection.map(now -> now.cues() ? "Cue" : "State"));
        return Controls.tools(
                play,
                loop,
                new Separator(Orientation.VERTICAL),
                states,
                cues,
                adding,
                actions.layOut().iconButton(),
                Controls.spacer(),
                Controls.styled(actions.playCart().button("On deck"), "flat"));
    }

    private Selection first(Selection now, boolean cues) {
        return now.withParts(cues, List.of(0)).within(context.get()).voiced(context.get());
    }

    private Node rollTools() {
        HBox tools = Controls.tools();
        for (int i = 0; i < Registers.CHANNELS; i++) {
            int channel = i;
            String name = Registers.channelName(channel);
            tools.getChildren()
                    .add(choice(
                            name,
                            "Edit voice " + name,
                            now -> now.channel() == channel,
                            now -> new Selection(now.cues(), now.parts(), -1, channel, List.of())));
        }
        ToggleButton write = toggle("Write", "Piano keys write notes at the cursor. When this is off they only sound");
        write.selectedProperty().bindBidirectional(roll.writing());
        Label octave = Controls.label("", "muted");
        octave.setMinWidth(Region.USE_PREF_SIZE);
        octave.textProperty().bind(roll.octave().map(number -> "Z = C" + number));
        tools.getChildren()
                .addAll(
                        new Separator(Orientation.VERTICAL),
                        addStep().iconButton(),
                        loopVoice().iconButton(),
                        Controls.spacer(),
                        write,
                        Action.of("Octave down ([)", () -> roll.shiftOctave(-1))
                                .icon(Feather.CHEVRON_DOWN)
                                .iconButton(),
                        octave,
                        Action.of("Octave up (])", () -> roll.shiftOctave(1))
                                .icon(Feather.CHEVRON_UP)
                                .iconButton());
        return tools;
    }

    /** A button that is down while the selection is a certain way, and that makes it so. */
    private ToggleButton choice(String text, String help, Predicate<Selection> holds, UnaryOperator<Selection> choose) {
        ToggleButton button = toggle(text, help);
        button.setId("show-" + text.toLowerCase(Locale.ROOT));
        button.setSelected(holds.test(selection.get()));
        selection.addListener((value, before, now) -> button.setSelected(holds.test(now)));
        button.setOnAction(event -> {
            selection.set(choose.apply(selection.get()));
            button.setSelected(true);
        });
        return button;
    }

    private static ToggleButton toggle(String text, String help) {
        ToggleButton button = Controls.styled(new ToggleButton(text), "flat");
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setAccessibleText(help);
        return Controls.explain(button, help);
    }
}
