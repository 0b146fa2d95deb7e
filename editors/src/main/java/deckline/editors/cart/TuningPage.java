package deckline.editors.cart;

import deckline.content.cart.Cart;
import deckline.content.cart.Game;
import deckline.content.game.NumberTable;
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
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The game's numbers: its tables, then the rest in their groups. A row that differs from the standard can be put back. */
final class TuningPage extends VBox {
    private static final double GROUP_WIDTH = 210;
    private static final double LABEL_WIDTH = 112;
    private static final double CELL_WIDTH = 44;
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");

    private final EditorContext<Cart> context;

    TuningPage(EditorContext<Cart> context, Game game) {
        super(10);
        this.context = context;
        List<NumberTable> tables = game.figures().numberTables();
        Set<TuningField> inTables = tables.stream()
                .flatMap(table -> table.cells().stream())
                .flatMap(List::stream)
                .collect(Collectors.toSet());
        Map<String, Fields> groups = new LinkedHashMap<>();
        game.tuning().stream()
                .filter(field -> !inTables.contains(field))
                .forEach(field -> addRow(groups.computeIfAbsent(field.group(), context::fields), field));
        groups.values().forEach(group -> group.setPrefWidth(GROUP_WIDTH));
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
        getChildren()
                .addAll(
                        Controls.row(summary, Controls.spacer(), reset.button()),
                        flow(tables.stream().map(this::table)),
                        flow(groups.values().stream()));
    }

    private static FlowPane flow(Stream<? extends Node> groups) {
        FlowPane flow = new FlowPane(10, 14, groups.toArray(Node[]::new));
        flow.setRowValignment(VPos.TOP);
        return flow;
    }

    private Fields table(NumberTable table) {
        Fields group = context.fields(table.label());
        GridPane grid = Controls.styled(new GridPane(), "tuning-table");
        for (int column = 0; column < table.columns().size(); column++) {
            Label heading = Controls.label(table.columns().get(column), "muted", "small");
            grid.add(Controls.explain(heading, table.cells().get(0).get(column).help()), column + 1, 0);
        }
        for (int row = 0; row < table.rows().size(); row++) {
            List<TuningField> cells = table.cells().get(row);
            grid.addRow(row + 1, Controls.label(table.rows().get(row), "muted"));
            for (TuningField field : cells) {
                FieldRow cell = field(group, field).withoutLabel();
                cell.setPrefWidth(CELL_WIDTH + (field.max() > 999 ? 12 : 0));
                grid.addRow(row + 1, cell);
            }
            grid.addRow(row + 1, reset(table.rows().get(row), "Reset the row", cells));
        }
        return group.with(grid);
    }

    private void addRow(Fields group, TuningField field) {
        HBox line = (HBox) field(group, field).control().getParent();
        ((Region) line.getChildren().get(0)).setMinWidth(LABEL_WIDTH);
        line.getChildren().add(reset(field.label(), "Reset to " + standard(field), List.of(field)));
    }

    private FieldRow field(Fields group, TuningField field) {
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
        row.help(field.help() + " The standard is " + standard(field) + ".");
        // Labels repeat from group to group; keys do not.
        row.control().setId("tuning-" + field.key());
        context.watch(cart -> row.control().pseudoClassStateChanged(CHANGED, cart.tuned(field) != field.standard()));
        return row;
    }

    private Button reset(String what, String label, List<TuningField> fields) {
        Button reset = Action.of(
                        label,
                        () -> context.edit("Reset " + what, cart -> {
                            Cart standard = cart;
                            for (TuningField field : fields) {
                                standard = standard.withTuning(field, field.standard());
                            }
                            return standard;
                        }))
                .icon(Feather.ROTATE_CCW)
                .iconButton();
        reset.setId("reset-" + fields.get(0).key());
        reset.visibleProperty()
                .bind(context.asset()
                        .map(cart -> fields.stream().anyMatch(field -> cart.tuned(field) != field.standard())));
        return reset;
    }

    private static String standard(TuningField field) {
        return field.isSwitch() ? (field.standard() == 1 ? "on" : "off") : Integer.toString(field.standard());
    }
}
