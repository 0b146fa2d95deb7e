package deckline.editors.cart;

import deckline.content.asset.Asset;
import deckline.content.cart.Game;
import deckline.content.cart.Tuning;
import deckline.content.game.TuningField;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.FieldRow;
import deckline.editors.kit.field.Fields;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.layout.VBox;

/**
 * The numbers that a mission changes under its {@code tuning}, and a list from which to change another. An emptied field
 * goes back to the cart's number, and keeps its row until the editor closes.
 */
public final class MissionTuning<T extends Asset> extends VBox {
    private final EditorContext<T> context;
    private final Supplier<Tuning> cart;
    private final Function<T, Map<String, Integer>> changes;
    private final Function<Game, List<TuningField>> offered;
    private final Set<String> keys = new HashSet<>();
    private List<?> shown = List.of();

    /** @param offered the numbers of a game that its missions may change */
    public MissionTuning(
            EditorContext<T> context,
            Supplier<Tuning> cart,
            Function<T, Map<String, Integer>> changes,
            Function<Game, List<TuningField>> offered) {
        this.offered = offered;
        this.context = context;
        this.cart = cart;
        this.changes = changes;
        context.project().addListener((value, before, now) -> follow());
        context.watch(mission -> follow());
    }

    private void follow() {
        keys.addAll(changes.apply(context.get()).keySet());
        Tuning standard = cart.get();
        List<?> now = List.of(Set.copyOf(keys), standard);
        if (now.equals(shown)) {
            return;
        }
        shown = now;
        List<TuningField> all = offered.apply(standard.game());
        Fields group = context.fields("This mission's tuning");
        all.stream()
                .filter(field -> keys.contains(field.key()))
                .forEach(field -> row(group, field.label(), field).control().setId("tuning-" + field.key()));
        Binding adder = new Binding(List.of(), () -> Collections.singletonList(null), (chosen, gesture) -> {
            if (chosen instanceof TuningField field) {
                binding(field).change().to(standard.number(field.key()), gesture);
            }
        });
        group.choice(
                        "Another number",
                        adder,
                        () -> all.stream()
                                .filter(field -> !keys.contains(field.key()))
                                .toList(),
                        field -> field.group() + ": " + field.label())
                .unset("Change a number…")
                .withoutLabel();
        getChildren().setAll(group);
    }

    /** Adds a field for one of the numbers to any group of the mission's inspector. */
    public FieldRow row(Fields group, String label, TuningField field) {
        return group.number(label, binding(field), Integer.class, field.min(), field.max())
                .unset(cart.get().number(field.key()) + " (cart's)")
                .help(field.help());
    }

    private Binding binding(TuningField field) {
        String pointer = Pointers.of("tuning", field.key());
        return Binding.of(
                context,
                "Change " + field.label(),
                pointer,
                Integer.class,
                mission -> changes.apply(mission).get(field.key()),
                (mission, value) -> Records.with(mission, pointer, value));
    }
}
