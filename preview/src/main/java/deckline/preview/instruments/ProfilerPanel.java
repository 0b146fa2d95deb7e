package deckline.preview.instruments;

import deckline.engine.deck.DeckTime;
import deckline.engine.probe.Profiler;
import deckline.engine.probe.Profiler.Row;
import deckline.engine.symbols.Place;
import deckline.preview.session.DeckSession;
import deckline.preview.session.DeckStatus;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** Where the cart's time goes, by Lisp function, and why. The deck counts it only while this is in view. */
public final class ProfilerPanel extends BorderPane {
    private final TableView<Row> table =
            Tables.table("Time by function", "Play a cart to see which functions it spends its time in, and why.");
    private final Label summary = new Label();
    private DeckTime last = DeckTime.NONE;
    private String subject = "";

    /** @param open shows a function's source, on a double click or Enter */
    public ProfilerPanel(DeckSession session, Consumer<Place> open) {
        table.setId("profile-table");
        Tables.column(table, "Function", 200, row -> row.place().function());
        numbers("Last key", row -> row.last().millis(), DeckTime::describe);
        numbers("Share", row -> Math.round(100 * row.last().millis() / last.millis()), share -> grouped(share) + "%");
        numbers("Calls", Row::calls, ProfilerPanel::grouped);
        Tables.column(table, "Why", 310, Row::why);
        numbers("All keys", row -> row.total().millis(), DeckTime::describe);
        Tables.column(table, "Source", 170, row -> source(row.place()));
        summary.setId("profile-summary");
        summary.setPadding(new Insets(6, 10, 6, 10));
        Tooltip whole = new Tooltip();
        whole.textProperty().bind(summary.textProperty());
        summary.setTooltip(whole);
        summary.managedProperty().bind(summary.textProperty().isNotEmpty());
        setTop(summary);
        setCenter(table);
        table.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                openSelected(open);
            }
        });
        table.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                openSelected(open);
            }
        });
        table.getSelectionModel().selectedItemProperty().subscribe(this::explain);
        session.statusProperty().subscribe(this::show);
        sceneProperty().subscribe(scene -> session.setProfiling(scene != null));
    }

    private void show(DeckStatus status) {
        last = status.profile().stream().map(Row::last).reduce(DeckTime.NONE, DeckTime::plus);
        subject = status.position() == 0 ? "Booting" : "The last key";
        table.getItems().setAll(status.profile());
        table.sort();
        explain();
    }

    /** Of the selected function, or else of the whole key. */
    private void explain() {
        Row row = table.getSelectionModel().getSelectedItem();
        if (row != null && row.last().millis() > 0) {
            summary.setText(row.place().function() + " took " + row.last() + ": " + row.why() + ". " + row.advice());
            return;
        }
        String reason = table.getItems().stream()
                .filter(each ->
                        each.place().equals(Profiler.LOADING) && 3 * each.last().millis() > last.millis())
                .findFirst()
                .map(loading -> loading.last() + " of it went on loading code. " + loading.advice())
                .orElseGet(() -> last.why() + ". " + last.advice());
        summary.setText(last.millis() == 0 ? "" : subject + " took " + last + ": " + reason);
    }

    private void openSelected(Consumer<Place> open) {
        Row row = table.getSelectionModel().getSelectedItem();
        if (row != null) {
            open.accept(row.place());
        }
    }

    private void numbers(String title, ToDoubleFunction<Row> value, DoubleFunction<String> format) {
        Tables.column(table, title, 100, value::applyAsDouble).setCellFactory(column -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Double number, boolean empty) {
                super.updateItem(number, empty);
                setStyle("-fx-alignment: center-right; -fx-padding: 0 16 0 0;");
                setText(number == null || number == 0 ? "" : format.apply(number));
            }
        });
    }

    private static String source(Place place) {
        return place.file().isEmpty() ? "" : place.file() + ":" + place.line();
    }

    private static String grouped(double number) {
        return String.format(Locale.ROOT, "%,.0f", number);
    }
}
