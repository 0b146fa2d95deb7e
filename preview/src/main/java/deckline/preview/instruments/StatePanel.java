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
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.geometry.Insets;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;

/** The running game's state by field name, beside what each field was a moment ago. */
public final class StatePanel extends BorderPane {
    private record Row(String name, String value, String before) {}

    private final DeckSession session;
    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private final Map<StateField, List<Integer>> previous = new HashMap<>();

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
                        && !(changedOnly.isSelected() && row.before().isEmpty()));
        search.textProperty().addListener(text -> filter.run());
        changedOnly.selectedProperty().addListener((value, before, now) -> filter.run());

        TableView<Row> table =
                Tables.table("Game state", "No fields to show. Play a cart of this project to see its state.");
        table.setId("state-table");
        Tables.column(table, "Field", 150, Row::name).setSortable(false);
        Tables.column(table, "Value", 300, Row::value).setSortable(false);
        Tables.column(table, "Before", 200, Row::before).setSortable(false);
        table.setItems(shown);
        VBox tools = new VBox(8, search, changedOnly);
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
        if (!rows.isEmpty() && readings.stream().allMatch(now -> now.values().equals(previous.get(now.field())))) {
            rows.replaceAll(row -> new Row(row.name(), row.value(), ""));
            return;
        }
        rows.setAll(readings.stream().map(this::row).toList());
    }

    private Row row(Reading reading) {
        List<Integer> before = previous.put(reading.field(), reading.values());
        boolean same = before == null || before.equals(reading.values());
        return new Row(
                reading.field().name(), numbers(reading.values()), before == null || same ? "" : numbers(before));
    }

    private static String numbers(List<Integer> values) {
        return values.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
}
