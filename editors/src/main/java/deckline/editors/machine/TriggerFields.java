package deckline.editors.machine;

import static java.util.Objects.requireNonNull;

import deckline.content.game.Signals;
import deckline.content.json.Records;
import deckline.content.machine.Condition;
import deckline.content.machine.Machine;
import deckline.content.machine.Step;
import deckline.content.machine.Transition;
import deckline.content.machine.Trigger;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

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
        fields.choice(
                "On event",
                "on",
                () -> Stream.concat(Stream.of(""), signals.get().soundEvents().stream())
                        .toList(),
                event -> event.isEmpty() ? "Any event" : event);
    }

    Fields conditions(String pointer) {
        Fields all = context.fields("Conditions", List.of(pointer));
        int count = ((Trigger) requireNonNull(Records.get(context.get(), pointer)))
                .when()
                .size();
        for (int i = 0; i < count; i++) {
            String at = pointer + "/when/" + i;
            Fields one = context.fields("", List.of(at));
            one.setPadding(Insets.EMPTY);
            one.choice("Value", "value", () -> signals.get().soundValues(), name -> name);
            one.number("At least", "min");
            one.number("At most", "max");
            Action remove = Action.of(
                    "Remove condition",
                    () -> context.edit("Remove condition", machine -> Records.with(machine, at, null)));
            all.with(one.with(Controls.styled(remove.icon(Feather.X).button(), "flat")));
        }
        Action add = Action.of(
                "Add condition",
                () -> context.edit(
                        "Add condition",
                        machine -> Records.with(
                                machine,
                                pointer + "/when/-",
                                new Condition(signals.get().soundValues().get(0), 0, Condition.MOST))));
        Button button = add.icon(Feather.PLUS).button();
        button.setId("add-condition");
        return all.with(button);
    }
}
