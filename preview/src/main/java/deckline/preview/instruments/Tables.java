package deckline.preview.instruments;

import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** The parts that the instruments' tables share. */
final class Tables {
    private Tables() {}

    static <R> TableView<R> table(String name, String whenEmpty) {
        TableView<R> table = new TableView<>();
        table.setAccessibleText(name);
        table.setPlaceholder(new Label(whenEmpty));
        table.getStyleClass().add("edge-to-edge");

        table.setStyle("-color-cell-bg: -color-bg-default; -color-cell-bg-odd: -color-bg-default;");
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        return table;
    }

    static <R, V> TableColumn<R, V> column(TableView<R> table, String title, int width, Function<R, V> value) {
        TableColumn<R, V> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
        column.setPrefWidth(width);
        table.getColumns().add(column);
        return column;
    }
}
