package deckline.editors.cart;

import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.game.TuningField;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.FieldRow;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The game's numbers, in their groups. Each that differs from the standard has a button that puts it back. */
final class TuningPage extends VBox {
    private static final double GROUP_WIDTH = 210;
    private static final double LABEL_WIDTH = 112;

    private final EditorContext<Cart> context;

    TuningPage(EditorContext<Cart> context, Game game) {
        super(10);
        this.context = context;
        Map<String, Fields> groups = new LinkedHashMap<>();
        for (TuningField field : game.tuning()) {
            addRow(groups.computeIfAbsent(field.group(), context::fields), field);
        }
        groups.values().forEach(group -> group.setPrefWidth(GROUP_WIDTH));
        FlowPane columns = new FlowPane(10, 10, groups.values().toArray(Node[]::new));
        columns.setRowValignment(VPos.TOP);
        Label summary = Controls.label("", "muted");
        context.watch(cart -> summary.setText(
                cart.tuning().isEmpty()
                        ? "Every number is the game's standard."
                        : Spelling.count(cart.tuning().size(), "number") + " changed from the standard."));
        Action reset = Action.of(
                        "Reset all",
                        () -> context.edit("Reset tuning", cart -> Records.with(cart, "/tuning", Map.of())))
                .icon(Feather.ROTATE_CCW)
                .when(context.asset().map(cart -> !cart.tuning().isEmpty()));
        getChildren().addAll(Controls.row(summary, Controls.spacer(), reset.button()), columns);
    }

    private void addRow(Fields group, TuningField field) {
        String label = "Change " + field.label();
        String pointer = Pointers.of("tuning", field.key());
        FieldRow row = field.isSwitch()
                ? group.toggle(
                        field.label(),
                        Binding.of(
                                context,
                                label,
                                pointer,
                                Boolean.class,
                                cart -> cart.tuned(field) != 0,
                                (cart, on) -> cart.withTuning(field, on ? 1 : 0)))
                : group.number(
                        field.label(),
                        Binding.of(
                                context,
                                label,
                                pointer,
                                Integer.class,
                                cart -> cart.tuned(field),
                                (cart, value) -> cart.withTuning(field, value)),
                        Integer.class,
                        field.min(),
                        field.max());
        String standard =
                field.isSwitch() ? (field.standard() == 1 ? "on" : "off") : Integer.toString(field.standard());
        row.help(field.help() + " The standard is " + standard + ".");
        // Labels repeat from group to group; keys do not.
        row.control().setId("tuning-" + field.key());
        Button reset = Action.of(
                        "Reset to " + standard,
                        () -> context.edit("Reset " + field.label(), cart -> cart.withTuning(field, field.standard())))
                .icon(Feather.ROTATE_CCW)
                .iconButton();
        reset.setId("reset-" + field.key());
        reset.visibleProperty().bind(context.asset().map(cart -> cart.tuned(field) != field.standard()));
        HBox line = (HBox) row.control().getParent();
        ((Region) line.getChildren().get(0)).setMinWidth(LABEL_WIDTH);
        line.getChildren().add(reset);
    }
}
