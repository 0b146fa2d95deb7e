package deckline.preview.instruments;

import deckline.engine.probe.GameState;
import deckline.engine.probe.GameState.Reading;
import deckline.engine.symbols.StateField;
import deckline.preview.session.DeckSession;
import deckline.preview.session.DeckStatus;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.geometry.Insets;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The running game's state by field name, and what the last key changed. */
public final class StatePanel extends BorderPane {
    private record Row(String name, String value, String change) {}

    private final DeckSession session;
    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private final Map<StateField, List<String>> previous = new HashMap<>();

    public StatePanel(DeckSession session) {
        this.session = session;
        TextField search = new TextField();
        search.setId("state-search");
        search.setPromptText("Find a field");
        search.setAccessibleText("Find a field");
        CheckBox changedOnly = new CheckBox("Only what changed");
        FilteredList<Row> shown = new FilteredList<>(rows);
        Runnable filter = () -> shown.setPredicate(
                row -> row.name().contains(search.getText().strip().toLowerCase(Locale.ROOT))
                        && !(changedOnly.isSelected() && row.change().isEmpty()));
        search.textProperty().addListener(text -> filter.run());
        changedOnly.selectedProperty().addListener((value, before, now) -> filter.run());

        TableView<Row> table =
                Tables.table("Game state", "No fields to show. Play a cart of this project to see its state.");
        table.setId("state-table");
        Tables.column(table, "Field", 150, Row::name).setSortable(false);
        Tables.column(table, "Value", 300, Row::value).setSortable(false);
        Tables.column(table, "Last change", 200, Row::change).setSortable(false);
        table.setItems(shown);
        VBox tools = new VBox(8, search, changedOnly, wholeValue(table));
        tools.setPrefWidth(210);
        tools.setPadding(new Insets(8));
        setLeft(tools);
        setCenter(table);
        session.statusProperty().subscribe(status -> refresh());
        sceneProperty().subscribe(scene -> refresh());
    }

    private void refresh() {
        if (getScene() == null || session.status().phase() == DeckStatus.Phase.EMPTY) {
            rows.clear();
            return;
        }
        session.ask((deck, symbols) -> new GameState(deck, symbols).read(), this::show);
    }

    private void show(List<Reading> readings) {
        List<Row> now = readings.stream().map(this::row).toList();
        if (now.size() != rows.size()) {
            rows.setAll(now);
        }
        // Row by row, so that the table keeps its place and its selection.
        IntStream.range(0, now.size())
                .filter(at -> !now.get(at).equals(rows.get(at)))
                .forEach(at -> rows.set(at, now.get(at)));
    }

    private Row row(Reading reading) {
        List<String> values =
                reading.values().stream().map(reading.field()::show).toList();
        List<String> before = Objects.requireNonNullElse(previous.put(reading.field(), values), values);
        String change = IntStream.range(0, values.size())
                .filter(at -> !values.get(at).equals(before.get(at)))
                .mapToObj(at -> (values.size() == 1 ? "" : "[" + at + "] ") + before.get(at) + " → " + values.get(at))
                .collect(Collectors.joining(", "));
        return new Row(reading.field().name(), String.join(" ", values), change);
    }

    /** A long field does not fit its cell, so the selected one is spelt out. */
    private static TextArea wholeValue(TableView<Row> table) {
        TextArea whole = new TextArea();
        whole.setEditable(false);
        whole.setWrapText(true);
        whole.setPrefSize(0, 0);
        whole.setPromptText("Select a field to see all of it.");
        whole.setAccessibleText("The selected field's whole value");
        whole.textProperty()
                .bind(table.getSelectionModel()
                        .selectedItemProperty()
                        .map(Row::value)
                        .orElse(""));
        VBox.setVgrow(whole, Priority.ALWAYS);
        return whole;
    }
}
