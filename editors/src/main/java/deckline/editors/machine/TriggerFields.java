package deckline.editors.machine;

import deckline.content.event.Signals;
import deckline.content.json.Records;
import deckline.content.machine.Machine;
import deckline.content.machine.Step;
import deckline.content.machine.Transition;
import deckline.editors.event.OccasionFields;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;

/** The inspector's fields for what sets off a transition or a cue. */
record TriggerFields(EditorContext<Machine> context, Supplier<Signals> signals) {
    List<Node> transition(String pointer) {
        Fields fields = context.fields("Transition", List.of(pointer));
        fields.checks("From", "from", () -> context.get().stateIds(), id -> id).unset("Any state");
        fields.choice("To", "to", () -> context.get().stateIds(), id -> id);
        event(fields);
        fields.number(
                        "Or after (s)",
                        new Binding(
                                List.of(pointer + "/after"),
                                () -> Collections.singletonList(Records.get(context.get(), pointer + "/after")),
                                (value, gesture) -> context.edit("Change time", gesture, machine -> {
                                    Machine timed = Records.with(machine, pointer + "/after", value);
                                    return value == null ? timed : Records.with(timed, pointer + "/on", "");
                                })),
                        Double.class,
                        0.005,
                        Step.MAX_SECONDS)
                .help(Records.field(Transition.class, "after").help())
                .unset("Not timed");
        return List.of(fields, conditions(pointer));
    }

    void event(Fields fields) {
        new OccasionFields<>(context, signals).event(fields);
    }

    Node conditions(String pointer) {
        return new OccasionFields<>(context, signals).conditions(pointer);
    }
}
