package deckline.editors.missions;

import static java.util.Objects.requireNonNullElse;

import deckline.content.asset.Problem;
import deckline.content.search.Places;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Controls;
import deckline.preview.instruments.Tables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** The columns of the table of missions. Each sorts by its value, and not by how that is written. */
final class MissionColumns {
    private static final String PENDING = "…";

    private MissionColumns() {}

    /** Short fields come before the verdicts, and long texts after them. */
    static void fill(TableView<MissionRow> table, Workbench bench, List<String> keys, List<MissionRow> rows) {
        List<TableColumn<MissionRow, ?>> columns = new ArrayList<>();
        List<TableColumn<MissionRow, ?>> texts = new ArrayList<>();
        columns.add(column("Cart", 118, row -> row.berth().map(berth -> berth), Object::toString));
        for (String key : keys) {
            MissionField sample = rows.stream()
                    .flatMap(row -> row.field(key).stream())
                    .findFirst()
                    .orElseThrow();
            boolean lengthy = sample.isText() && !key.equals(MissionField.NAME);
            TableColumn<MissionRow, Object> column = column(
                    Places.label(key),
                    lengthy
                            ? 420
                            : sample.value() instanceof Number
                                    ? 16 + 8 * Math.max(6, Places.label(key).length())
                                    : 160,
                    row -> row.fields().map(fields -> fields.get(key)).map(MissionField::value),
                    MissionField::words);
            column.setCellFactory(each -> new FieldCell(bench, key));
            column.setEditable(true);
            (lengthy ? texts : columns).add(column);
        }
        columns.get(0).setComparator(Comparator.comparing(MissionRow.Berth.class::cast));
        columns.add(measure("Solver", 180, MissionRow.Measures::win, ""));
        columns.add(measure("Bot wins", 76, MissionRow.Measures::botWins, "%"));
        columns.add(measure("Plays as", 72, MissionRow.Measures::level, ""));
        columns.add(problems());
        columns.addAll(texts);
        table.getColumns().setAll(columns);
    }

    private static TableColumn<MissionRow, Object> measure(
            String title, int width, Function<MissionRow.Measures, Optional<?>> verdict, String unit) {
        return column(
                title,
                width,
                row -> row.measures()
                        .map(known -> known.<Object>map(measures -> verdict.apply(measures)
                                        .<Object>map(value -> value)
                                        .orElse(""))
                                .orElse(PENDING)),
                value -> value + (value instanceof Number ? unit : ""));
    }

    private static TableColumn<MissionRow, List<Problem>> problems() {
        TableColumn<MissionRow, List<Problem>> column = new TableColumn<>("Problems");
        column.setPrefWidth(260);
        column.setEditable(false);
        column.setCellValueFactory(cell -> cell.getValue().problems());
        column.setComparator(
                Comparator.comparing((List<Problem> found) -> found.stream().anyMatch(Problem::isError))
                        .thenComparing(List::size));
        column.setCellFactory(each -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable List<Problem> found, boolean empty) {
                super.updateItem(found, empty);
                List<Problem> all = requireNonNullElse(found, List.of());
                setText(
                        empty
                                ? null
                                : all.isEmpty()
                                        ? "None"
                                        : (all.size() > 1 ? "(" + all.size() + ") " : "")
                                                + all.get(0).message());
                setGraphic(all.isEmpty() ? null : Controls.severity(all.get(0).isError()));
                Controls.explain(
                        this,
                        all.isEmpty()
                                ? "The mission and its replays have no problems."
                                : all.stream().map(Problem::toString).collect(Collectors.joining("\n")));
            }
        });
        return column;
    }

    private static TableColumn<MissionRow, Object> column(
            String title,
            int width,
            Function<MissionRow, ObservableValue<Object>> value,
            Function<Object, String> words) {
        TableColumn<MissionRow, Object> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setEditable(false);
        column.setComparator(MissionField::compare);
        column.setCellValueFactory(cell -> value.apply(cell.getValue()));
        Tables.showAs(column, words);
        return column;
    }
}
