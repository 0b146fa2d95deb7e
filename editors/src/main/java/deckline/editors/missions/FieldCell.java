package deckline.editors.missions;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.json.Records;
import deckline.content.json.Spelling;
import deckline.content.search.Places;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.field.Binding;
import deckline.editors.kit.field.Edited;
import deckline.editors.kit.field.FieldRow;
import deckline.editors.kit.field.Fields;
import deckline.editors.kit.field.FieldsInView;
import deckline.editors.kit.field.TypedRow;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Shows a mission's field, and edits it with the kit's own control. What is entered goes to all the selected cells of its column. */
final class FieldCell extends TableCell<MissionRow, Object> {
    private final Workbench bench;
    private final String key;

    FieldCell(Workbench bench, String key) {
        this.bench = bench;
        this.key = key;
    }

    @Override
    protected void updateItem(@Nullable Object value, boolean empty) {
        super.updateItem(value, empty);
        if (!isEditing()) {
            show();
        }
    }

    private void show() {
        setGraphic(null);
        setText(getItem() == null || isEmpty() ? null : MissionField.words(getItem()));
        setStyle(getItem() instanceof Number ? "-fx-alignment: center-right" : "");
    }

    @Override
    public void startEdit() {
        MissionRow row = getTableRow().getItem();
        MissionField field = row == null ? null : row.field(key).orElse(null);
        if (row == null || field == null) {
            return;
        }
        super.startEdit();
        if (isEditing()) {
            FieldRow editor = editor(row, field);
            setText(null);
            setStyle("-fx-padding: 0");
            setGraphic(editor.getParent());
            editor.control().requestFocus();
            if (editor.control() instanceof TextField text) {
                text.selectAll();
            }
            if (editor.control() instanceof ComboBox<?> choice) {
                Platform.runLater(choice::show);
            }
        }
    }

    @Override
    public void cancelEdit() {
        super.cancelEdit();
        show();
    }

    private FieldRow editor(MissionRow row, MissionField field) {
        List<MissionRow> targets = targets(row);
        Binding binding = new Binding(
                List.of(),
                () -> row.field(key).stream().map(MissionField::value).toList(),
                (value, gesture) -> {
                    if (value != null) {
                        set(targets, value, gesture);
                    }
                    if (!field.choices().isEmpty()) {
                        Platform.runLater(this::close);
                    }
                });
        String label = Places.label(key);
        Fields group = new FieldsInView(new OneMission(bench, row)).group("", List.of(""));
        FieldRow editor = !field.choices().isEmpty()
                ? group.choice(label, binding, () -> List.<Object>copyOf(field.choices()), MissionField::words)
                : field.isText()
                        ? group.parsed(label, binding, text -> text)
                        : group.number(label, binding, Integer.class, field.min(), field.max());
        if (editor instanceof TypedRow typed) {
            typed.whenFinished();
        }
        group.setStyle("-fx-padding: 0");
        group.setAlignment(Pos.CENTER);
        editor.control()
                .setStyle(
                        "-fx-padding: 3 4; -fx-background-color: -color-accent-emphasis, -color-bg-default; -fx-background-insets: 0, 1");
        // The cell has no room for the reason under a refused value, and the status bar gives it.
        editor.getChildren().addListener((InvalidationListener)
                changed -> editor.getChildren().stream().skip(1).forEach(note -> {
                    note.setVisible(false);
                    note.setManaged(false);
                }));
        editor.control().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE || (event.getCode() == KeyCode.ENTER && editor instanceof TypedRow)) {
                event.consume();
                if (!(editor instanceof TypedRow typed && typed.isUnapplied())) {
                    close();
                }
            }
        });
        return editor.withoutLabel();
    }

    private void close() {
        if (isEditing()) {
            getTableView().requestFocus();
            cancelEdit();
        }
    }

    private List<MissionRow> targets(MissionRow row) {
        TableView<MissionRow> table = getTableView();
        return Stream.concat(
                        Stream.of(row),
                        table.getSelectionModel().getSelectedCells().stream()
                                .filter(cell -> getTableColumn().equals(cell.getTableColumn()))
                                .map(cell -> table.getItems().get(cell.getRow())))
                .distinct()
                .toList();
    }

    private void set(List<MissionRow> targets, Object value, Object gesture) {
        List<MissionRow> taking = targets.stream()
                .filter(row ->
                        row.field(key).filter(field -> field.takes(value)).isPresent())
                .toList();
        bench.edit("Change " + Places.label(key).toLowerCase(Locale.ROOT), gesture, project -> {
            Map<AssetRef, Optional<Asset>> changes = new HashMap<>();
            taking.forEach(row -> project.find(row.mission().ref())
                    .ifPresent(asset -> changes.put(
                            row.mission().ref(),
                            Optional.of(Records.with(
                                    asset, row.field(key).orElseThrow().pointer(), value)))));
            return project.with(changes);
        });
        if (targets.size() > 1) {
            bench.say("Changed " + Spelling.count(taking.size(), "mission")
                    + (taking.size() == targets.size()
                            ? ""
                            : "; " + (targets.size() - taking.size()) + " cannot take that value"));
        }
    }

    private record OneMission(Workbench bench, MissionRow row) implements Edited<Asset> {
        @Override
        public Asset get() {
            return row.mission().asset();
        }

        @Override
        public ObservableValue<List<Problem>> problems() {
            return row.problems();
        }

        @Override
        public void edit(String label, @Nullable Object gesture, UnaryOperator<Asset> change) {
            AssetRef ref = row.mission().ref();
            bench.edit(label, gesture, project -> project.with(ref, change.apply(project.get(ref))));
        }
    }
}
