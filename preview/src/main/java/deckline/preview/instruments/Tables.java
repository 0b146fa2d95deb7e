package deckline.preview.instruments;

import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** The parts that the panels' tables share. */
public final class Tables {
    private Tables() {}

    public static <R> TableView<R> table(String name, String whenEmpty) {
        TableView<R> table = new TableView<>();
        table.setAccessibleText(name);
        table.setPlaceholder(new Label(whenEmpty));
        table.getStyleClass().add("edge-to-edge");

        table.setStyle("-color-cell-bg: -color-bg-default; -color-cell-bg-odd: -color-bg-default;");
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        return table;
    }

    public static <R, V> TableColumn<R, V> column(TableView<R> table, String title, int width, Function<R, V> value) {
        TableColumn<R, V> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
        column.setPrefWidth(width);
        table.getColumns().add(column);
        return column;
    }

    /** The column still sorts by its values. Numbers are set to the right. */
    public static <R, V> void showAs(TableColumn<R, V> column, Function<V, String> words) {
        column.setCellFactory(each -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable V item, boolean empty) {
                super.updateItem(item, empty);
                setText(item == null || empty ? null : words.apply(item));
                setStyle(item instanceof Number ? "-fx-alignment: center-right" : "");
            }
        });
    }
}
