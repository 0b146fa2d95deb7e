package deckline.editors.machine;

import deckline.content.history.Renames;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.State;
import deckline.content.machine.Step;
import deckline.content.machine.Transition;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.Indices;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.field.TypedRow;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Inspector;
import deckline.editors.kit.look.Views;
import deckline.psg.chip.Registers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;

/** Shows the fields of whatever is selected: an instrument, notes, a transition, states or cues, or else the machine. */
final class MachineInspector {
    private final EditorContext<Machine> context;
    private final ObjectProperty<Selection> selection;
    private final NoteEditor notes;
    private final Desk desk;
    private final Pricing pricing;
    private final MachineActions actions;
    private final TriggerFields triggers;
    private final Inspector inspector = new Inspector();
    private final List<Runnable> followers = new ArrayList<>();
    private List<?> shownShape = List.of();

    MachineInspector(
            EditorContext<Machine> context,
            ObjectProperty<Selection> selection,
            NoteEditor notes,
            Desk desk,
            Pricing pricing,
            MachineActions actions) {
        this.context = context;
        this.selection = selection;
        this.notes = notes;
        this.desk = desk;
        this.pricing = pricing;
        this.actions = actions;
        triggers = new TriggerFields(context, actions.auditioner()::signals);
        Stream.<ObservableValue<?>>of(
                        selection, notes.cursor(), notes.quill().instrument(), desk.face(), pricing.priced())
                .forEach(source -> source.addListener((value, before, now) -> refresh()));
        context.watch(machine -> refresh());
    }

    Inspector view() {
        return inspector;
    }

    /** Rebuilds the fields only if there are others to show, so that typing is never interrupted. */
    private void refresh() {
        Selection now = selection.get().within(context.get());
        List<?> shape = shape(now, context.get());
        if (!shape.equals(shownShape)) {
            shownShape = shape;
            followers.clear();
            inspector.show(groups(now).toArray(Node[]::new));
        }
        followers.forEach(Runnable::run);
    }

    /** All that decides which fields there are. */
    private List<?> shape(Selection now, Machine machine) {
        if (desk.face().get() == Desk.Face.INSTRUMENTS) {
            return List.of(
                    desk.instruments().id(), desk.instruments().instrument().envelope() != null);
        } else if (!notes.selected().isEmpty()) {
            return List.of(
                    notePointers(),
                    notes.selected().stream().allMatch(note -> note.step().envelope() != null));
        }
        return List.of(
                now,
                machine.transitions().size(),
                shownWays(now, MachineInspector::leadsInto),
                shownWays(now, MachineInspector::leadsOutOf),
                now.transition() >= 0
                        ? machine.transitions().get(now.transition()).when().size()
                        : now.part(machine)
                                .map(part ->
                                        part instanceof Cue cue ? cue.when().size() : 0)
                                .orElse(0),
                notes.place(),
                notes.sheet()
                        .flatMap(sheet -> sheet.spans().stream()
                                .skip(Math.max(0, notes.place()))
                                .findFirst())
                        .map(span -> List.of(span.pointer(), span.start())));
    }

    private List<String> notePointers() {
        return notes.selected().stream().map(Note::pointer).distinct().toList();
    }

    private List<Node> groups(Selection now) {
        if (desk.face().get() == Desk.Face.INSTRUMENTS) {
            return new InstrumentFields(context, desk.instruments()).groups(followers::add);
        } else if (!notes.selected().isEmpty()) {
            String title =
                    Spelling.count(notePointers().size(), "note") + " of voice " + Registers.channelName(now.channel());
            return new StepFields(context, notes, notePointers()).groups(title, followers::add);
        } else if (now.transition() >= 0) {
            return triggers.transition(Pointers.of("transitions", now.transition()));
        } else if (now.parts().isEmpty()) {
            Fields fields = context.fields("Machine");
            fields.text("Name", "name");
            fields.number("Tick (ms)", "tickMs");
            return List.of(
                    fields,
                    ways(
                            "All transitions",
                            Indices.range(0, context.get().transitions().size()),
                            true,
                            true));
        }
        return now.cues() ? cues(now) : states(now);
    }

    private List<Node> states(Selection now) {
        if (now.parts().size() > 1) {
            return List.of(voice(now, now.parts().size() + " states, voice "));
        }
        int index = now.parts().get(0);

        Fields fields = context.fields("State", List.of(now.pointerOf(index)));
        fields.typed(
                        "Name",
                        new TextField(),
                        new Binding(
                                List.of(now.pointerOf(index) + "/id"),
                                () -> List.of(context.get().states().get(index).id()),
                                (name, gesture) -> rename(index, String.valueOf(name))),
                        text -> text)
                .whenFinished()
                .help(Records.field(State.class, "id").help());
        if (index > 0) {
            fields.with(actions.startHere().button());
        }
        Sheet sheet = notes.sheet().orElseThrow();
        Action kind = actions.songOrSteps();
        fields.with(Views.shownWhile(
                kind.button(sheet.song().isPresent() ? "Use steps, not a song" : "Make it a song"), kind.enabled()));
        List<Node> groups = new ArrayList<>(
                sheet.song().isPresent()
                        ? new SongFields(context, notes, pricing, followers::add).groups(sheet)
                        : List.of(voice(now, "Voice ")));
        groups.add(0, fields);
        groups.add(ways("Ways in", shownWays(now, MachineInspector::leadsInto), true, false));
        groups.add(ways("Ways out", shownWays(now, MachineInspector::leadsOutOf), false, true)
                .with(actions.addTransition().button()));
        return groups;
    }

    private List<Node> cues(Selection now) {
        List<String> pointers = now.parts().stream().map(now::pointerOf).toList();
        Fields fields = context.fields(pointers.size() == 1 ? "Cue" : pointers.size() + " cues", pointers);
        if (pointers.size() == 1) {
            fields.text("Name", "id");
        }
        triggers.event(fields);
        fields.checks("Over states", "from", () -> context.get().stateIds(), id -> id)
                .unset("Any state");
        return pointers.size() == 1
                ? List.of(
                        fields,
                        new CueMeetings(context, selection, pricing).group(pointers.get(0), followers::add),
                        triggers.conditions(pointers.get(0)))
                : List.of(fields);
    }

    private Fields voice(Selection now, String title) {
        Fields fields = context.fields(
                title + Registers.channelName(now.channel()),
                now.parts().stream()
                        .map(index -> now.pointerOf(index) + "/" + Part.VOICE_KEYS.get(now.channel()))
                        .toList());
        fields.toggle("Keep", "keep");
        fields.number("Loop to step", "loop").unset("Holds");
        if (now.parts().size() == 1) {
            Binding length = new Binding(
                    List.of(),
                    () -> notes.sheet().stream()
                            .map(sheet -> sheet.machine()
                                    .seconds(sheet.line(now.channel()).length()))
                            .toList(),
                    (value, gesture) -> notes.changeVoice(
                            "Change the voice's length",
                            gesture,
                            (lane, at) -> lane.endAt(
                                    value instanceof Double seconds
                                            ? context.get().ticks(seconds)
                                            : lane.end())));
            ((TypedRow) fields.number("Length (s)", length, Double.class, 0, Step.MAX_SECONDS))
                    .whenFinished()
                    .help("When the voice ends or loops. Voices that loop should have loops of one length.");
        }
        return fields;
    }

    /** The transitions that are listed for the selected state. There are none while a transition has the inspector. */
    private List<Integer> shownWays(Selection now, BiPredicate<Transition, String> touches) {
        List<Transition> all = context.get().transitions();
        return now.part(context.get())
                .filter(part -> now.transition() < 0 && !now.cues())
                .map(state -> Indices.range(0, all.size()).stream()
                        .filter(index -> touches.test(all.get(index), state.id()))
                        .toList())
                .orElse(List.of());
    }

    private void rename(int state, String name) {
        String id = context.ref().id();
        context.bench().edit("Rename state", null, project -> {
            Machine machine = project.get(Machine.class, id);
            String old = machine.states().get(state).id();
            return Renames.followState(project.with(id, GraphEdits.rename(machine, state, name)), id, old, name);
        });
    }

    private static boolean leadsInto(Transition way, String state) {
        return way.to().equals(state);
    }

    private static boolean leadsOutOf(Transition way, String state) {
        return way.from().contains(state);
    }

    /** A link to each of the transitions, which is also how the keyboard reaches them. */
    private Fields ways(String title, List<Integer> listed, boolean nameSource, boolean nameTarget) {
        Fields fields = context.fields(title);
        listed.forEach(index -> {
            Hyperlink link = new Hyperlink();
            link.setMnemonicParsing(false);
            link.setWrapText(true);
            link.setMinHeight(Region.USE_PREF_SIZE);
            link.setOnAction(event -> selection.set(selection.get().withTransition(index)));
            followers.add(() -> {
                Transition way = context.get().transitions().get(index);
                link.setText((nameSource && !way.from().isEmpty() ? String.join(", ", way.from()) + ": " : "")
                        + (way.describe().isEmpty() ? "never" : way.describe())
                        + (nameTarget ? " → " + way.to() : ""));
            });
            fields.with(link);
        });
        if (fields.getChildren().size() == 1) {
            fields.with(Controls.paragraph(nameTarget ? "None of its own." : "None.", "muted", "small"));
        }
        return fields;
    }
}
