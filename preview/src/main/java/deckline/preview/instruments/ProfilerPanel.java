package deckline.preview.instruments;

import deckline.engine.probe.Profiler.Row;
import deckline.preview.session.DeckSession;
import deckline.preview.session.DeckStatus;
import java.util.Locale;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** Where the cart's evals go, by Lisp function. The deck counts them only while this is in view. */
public final class ProfilerPanel extends BorderPane {
    private final TableView<Row> table =
            Tables.table("Evals by function", "Play a cart to see which functions it spends its evals in.");
    private long lastTotal;

    public ProfilerPanel(DeckSession session) {
        table.setId("profile-table");
        Tables.column(table, "Function", 190, row -> row.place().function());
        numbers("Last key", row -> row.last().work().evals(), ProfilerPanel::grouped);
        numbers(
                "Share",
                row -> Math.round(100.0 * row.last().work().evals() / Math.max(1, lastTotal)),
                share -> share + "%");
        numbers("Whole run", row -> row.total().work().evals(), ProfilerPanel::grouped);
        Tables.column(
                table,
                "Source",
                260,
                row -> row.place().file() + ":" + row.place().line());
        setCenter(table);
        session.statusProperty().subscribe(this::show);
        sceneProperty().subscribe(scene -> session.setProfiling(scene != null));
    }

    private void show(DeckStatus status) {
        lastTotal = status.profile().stream()
                .mapToLong(row -> row.last().work().evals())
                .sum();
        table.getItems().setAll(status.profile());
        table.sort();
    }

    private void numbers(String title, ToLongFunction<Row> value, LongFunction<String> format) {
        Tables.column(table, title, 95, row -> value.applyAsLong(row)).setCellFactory(column -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Long number, boolean empty) {
                super.updateItem(number, empty);
                setStyle("-fx-alignment: center-right; -fx-padding: 0 24 0 0;");
                setText(number == null || number == 0 ? "" : format.apply(number));
            }
        });
    }

    private static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
