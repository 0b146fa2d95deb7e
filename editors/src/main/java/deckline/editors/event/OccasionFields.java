package deckline.editors.event;

import static java.util.Objects.requireNonNull;

import deckline.content.asset.Asset;
import deckline.content.event.Condition;
import deckline.content.event.Signals;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** The fields for "on this event, when these values hold", of a transition, a cue, a variant or a trigger. */
public record OccasionFields<T extends Asset>(EditorContext<T> context, Supplier<Signals> signals) {
    /** Adds the choice of event to the fields of a record that has {@code on}. */
    public void event(Fields fields) {
        fields.explained(
                "On event",
                "on",
                () -> Stream.concat(Stream.of(""), signals.get().eventNames().stream())
                        .toList(),
                event -> event.isEmpty() ? "Any event" : event,
                event -> event.isEmpty()
                        ? "After any event at which the conditions hold."
                        : signals.get().eventHelp(event));
    }

    /** The conditions of the record at a pointer, which has {@code when}. They follow the asset while they are shown. */
    public Node conditions(String pointer) {
        return new Rebuilt<>(context, () -> shape(pointer), () -> List.of(list(pointer)));
    }

    /** Which controls are needed: for each condition, whether it chooses a name. */
    private List<Boolean> shape(String pointer) {
        return Records.get(context.get(), pointer + "/when") instanceof List<?> when
                ? when.stream().map(each -> ((Condition) each).is() != null).toList()
                : List.of();
    }

    private Fields list(String pointer) {
        Fields all = context.fields("", List.of(pointer));
        all.setPadding(Insets.EMPTY);
        List<Boolean> named = shape(pointer);
        for (int i = 0; i < named.size(); i++) {
            all.with(condition(pointer + "/when/" + i, i == 0 ? "When" : "And", named.get(i)));
        }
        Action add = Action.of(
                        "Add condition",
                        () -> context.edit(
                                "Add condition",
                                asset -> Records.with(
                                        asset,
                                        pointer + "/when/-",
                                        fresh(signals.get().valueNames().get(0)))))
                .icon(Feather.PLUS)
                .when(new SimpleBooleanProperty(!signals.get().valueNames().isEmpty()));
        Button button = Controls.styled(add.button(), "flat");
        button.setId("add-condition");
        return all.with(button);
    }

    private Fields condition(String at, String label, boolean named) {
        Fields fields = context.fields("", List.of(at));
        fields.setPadding(Insets.EMPTY);
        Function<T, Condition> read = asset -> (Condition) requireNonNull(Records.get(asset, at));
        Binding value = Binding.of(
                context,
                "Change value",
                at + "/value",
                String.class,
                asset -> read.apply(asset).value(),
                (asset, name) -> Records.with(asset, at, retargeted(read.apply(asset), name)));
        Action remove = Action.of(
                "Remove condition", () -> context.edit("Remove condition", asset -> Records.with(asset, at, null)));
        fields.explained(
                        label,
                        value,
                        () -> signals.get().valueNames(),
                        name -> name,
                        name -> signals.get().valueHelp(name))
                .beside(remove.icon(Feather.X).iconButton())
                .control()
                .setId("field-value");
        if (named) {
            fields.choice("Is", "is", () -> names(read.apply(context.get()).value()), name -> name)
                    .unset("");
        } else {
            fields.number("At least", "min");
            fields.number("At most", "max");
        }
        return fields;
    }

    private Condition retargeted(Condition old, String value) {
        return old.is() == null && names(value).isEmpty() ? new Condition(value, old.min(), old.max()) : fresh(value);
    }

    private Condition fresh(String value) {
        return names(value).isEmpty()
                ? new Condition(value, 0, Condition.MOST)
                : Condition.named(value, names(value).get(0));
    }

    private List<String> names(String value) {
        return signals.get().value(value).map(Signals.Value::names).orElse(List.of());
    }
}
