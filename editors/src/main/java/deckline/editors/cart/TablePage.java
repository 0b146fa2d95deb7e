package deckline.editors.cart;

import deckline.content.cart.Cart;
import deckline.content.game.TuningTable;
import deckline.content.json.Pointers;
import deckline.content.json.Records;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import java.util.Locale;
import javafx.geometry.HPos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One of the game's tables. Pressing a cell steps it through its choices. */
final class TablePage extends VBox {
    private static final String CHANGED = " *";

    private final EditorContext<Cart> context;
    private final TuningTable table;

    TablePage(EditorContext<Cart> context, TuningTable table) {
        super(10);
        this.context = context;
        this.table = table;
        GridPane grid = Controls.styled(new GridPane(), "tuning-table");
        grid.getColumnConstraints().add(new ColumnConstraints(64));
        for (String column : table.columns()) {
            grid.getColumnConstraints().add(new ColumnConstraints(60, 90, 130, Priority.ALWAYS, HPos.CENTER, true));
            grid.add(Controls.heading(column), table.columns().indexOf(column) + 1, 0);
        }
        for (String row : table.rows()) {
            int line = table.rows().indexOf(row) + 1;
            grid.addRow(line, Controls.heading(row));
            table.columns().forEach(column -> grid.addRow(line, cell(row, column)));
        }
        Action reset = Action.of(
                        "Reset all",
                        () -> context.edit(
                                "Reset " + table.label(),
                                cart -> Records.with(cart, Pointers.of("tables", table.key()), null)))
                .icon(Feather.ROTATE_CCW)
                .when(context.asset().map(cart -> cart.tables().containsKey(table.key())));
        Label hint = Controls.paragraph(
                "Press a cell to change it." + CHANGED + " marks a change from the standard.", "muted", "small");
        getChildren()
                .addAll(
                        Controls.paragraph(table.help(), "muted"),
                        grid,
                        Controls.row(hint, Controls.spacer(), reset.button()));
    }

    private Button cell(String row, String column) {
        Button cell = new Button();
        cell.setId(table.key() + "-" + row + "-" + column);
        cell.setMaxWidth(Double.MAX_VALUE);
        cell.setOnAction(event -> context.edit("Change " + table.label(), cart -> {
            int next = (table.choices().indexOf(cart.tuned(table, row, column)) + 1)
                    % table.choices().size();
            return cart.withCell(table, row, column, table.choices().get(next));
        }));
        String standard = table.standard(row, column);
        String place = (row + " against " + column).toUpperCase(Locale.ROOT).replace(" AGAINST ", " against ");
        Controls.explain(cell, place + ". The standard is " + standard + ".");
        context.watch(cart -> {
            String choice = cart.tuned(table, row, column);
            cell.setText(choice + (choice.equals(standard) ? "" : CHANGED));
            cell.setAccessibleText(place + ": " + choice);
            cell.getStyleClass().setAll("button", "choice-" + table.choices().indexOf(choice));
        });
        return cell;
    }
}
