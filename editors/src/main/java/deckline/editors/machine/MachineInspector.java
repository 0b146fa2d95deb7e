package deckline.editors.machine;

import deckline.content.game.Signals;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.machine.Cue;
import deckline.content.machine.Machine;
import deckline.content.machine.Part;
import deckline.content.machine.State;
import deckline.content.machine.Transition;
import deckline.content.machine.rules.MachineKind;
import deckline.content.machine.score.Cost;
import deckline.editors.kit.bench.Room;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.editor.Indices;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Inspector;
import deckline.psg.chip.Registers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Shows the fields of whatever is selected: steps, a transition, states or cues, or else the machine. */
final class MachineInspector {
    private final EditorContext<Machine> context;
    private final ObjectProperty<Selection> selection;
    private final TriggerFields triggers;
    private final Action addTransition;
    private final Action startHere;
    private final Inspector inspector = new Inspector();
    private final List<Runnable> followers = new ArrayList<>();
    private List<?> shownShape = List.of();

    MachineInspector(
            EditorContext<Machine> context,
            ObjectProperty<Selection> selection,
            Supplier<Signals> signals,
            Action addTransition,
            Action startHere) {
        this.context = context;
        this.selection = selection;
        triggers = new TriggerFields(context, signals);
        this.addTransition = addTransition;
        this.startHere = startHere;
    }

    Inspector view() {
        return inspector;
    }

    /** Rebuilds the fields only if there are others to show, so that typing is never interrupted. */
    void refresh() {
        Machine machine = context.get();
        Selection now = selection.get().within(machine);
        List<?> shape = List.of(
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
                now.steps().stream()
                        .allMatch(step -> now.voice(machine).steps().get(step).envelope() != null));
        if (!shape.equals(shownShape)) {
            shownShape = shape;
            followers.clear();
            inspector.show(groups(now).toArray(Node[]::new));
        }
        followers.forEach(Runnable::run);
    }

    private List<Node> groups(Selection now) {
        if (!now.steps().isEmpty()) {
            String title = (now.steps().size() == 1
                            ? "Step " + now.cursor()
                            : now.steps().size() + " steps") + " of voice " + Registers.channelName(now.channel());
            return new StepFields(context, now.stepPointers()).groups(title, followers::add);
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
        fields.text(
                        "Name",
                        Binding.of(
                                context,
                                "Rename state",
                                now.pointerOf(index) + "/id",
                                String.class,
                                machine -> machine.states().get(index).id(),
                                (machine, name) -> GraphEdits.rename(machine, index, name)))
                .help(Records.field(State.class, "id").help());
        fields.with(cost(now));
        if (index > 0) {
            fields.with(startHere.button());
        }
        return List.of(
                fields,
                voice(now, "Voice "),
                ways("Ways in", shownWays(now, MachineInspector::leadsInto), true, false),
                ways("Ways out", shownWays(now, MachineInspector::leadsOutOf), false, true)
                        .with(addTransition.button()));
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
                ? List.of(fields.with(cost(now)), triggers.conditions(pointers.get(0)))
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

    private Node cost(Selection now) {
        Label label = Controls.paragraph("", "muted", "small");
        followers.add(() -> label.setText(now.part(context.get())
                .flatMap(part -> Cost.of(
                        context.get(), part, MachineKind.clock(context.project().getValue())))
                .map(cost -> "Arena: " + cost)
                .orElse("Too long to compile.")));
        Controls.explain(label, "What the track takes from the arena while the cart defines it.");
        return new VBox(
                2,
                label,
                Room.note(
                        context.bench(),
                        context.ref(),
                        budget -> String.format(
                                Locale.ROOT,
                                "The cart has room for a track of %,d objects, with its largest cue.",
                                Math.max(0, budget.trackRoom()))));
    }
}
