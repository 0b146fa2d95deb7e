package deckline.editors.grammar;

import deckline.content.grammar.Spoken;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.engine.cipher.Mode;
import deckline.engine.cipher.ModeAnalysis;
import deckline.exporters.grammar.AnalysisText;
import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The exact figures of each mode, and every line of the selected one with its chance. */
final class AnalysisPanel extends HBox {
    private static final int MOST_LISTED = 100_000;

    private final Preview preview;
    private final TableView<Mode> modes = new TableView<>();
    private final ListView<Integer> lines = new ListView<>();
    private final TextField query = new TextField();
    private final Label summary = Page.advice("");
    private final Label longest = Controls.label("", "muted", "small");

    AnalysisPanel(Preview preview) {
        this.preview = preview;
        getStyleClass().add("analysis");
        modes.setId("modes");
        modes.setAccessibleText("Figures of each mode");
        modes.setFixedCellSize(21);
        modes.setMinHeight(111);
        modes.setPrefHeight(111);
        modes.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        for (int column = 0; column < AnalysisText.HEADINGS.size(); column++) {
            int at = column;
            TableColumn<Mode, String> figures = new TableColumn<>(AnalysisText.HEADINGS.get(at));
            figures.setSortable(false);
            figures.setReorderable(false);
            figures.setPrefWidth(at == 2 ? 120 : 70);
            figures.setCellValueFactory(row -> preview.analysis()
                    .map(now -> now.map(analysis ->
                                    AnalysisText.row(analysis, row.getValue()).get(at))
                            .orElse("")));
            modes.getColumns().add(figures);
        }
        modes.getItems().setAll(Mode.SPOKEN);
        modes.getSelectionModel().select(preview.mode().get().orElse(Mode.OBSERVE));
        lines.setId("lines");
        lines.setAccessibleText("Lines of the selected mode");
        lines.setFixedCellSize(20);
        lines.setCellFactory(list -> new LineCell());
        lines.setPlaceholder(Page.advice("No lines to list. Type one above for its chance."));
        query.setId("line-query");
        query.setAccessibleText("Chance of a line");
        query.setPromptText("Type any line for its chance in this mode");
        summary.setId("voice-summary");
        summary.setPadding(new Insets(3, 8, 0, 8));
        VBox left = new VBox(modes, summary);
        Views.fixWidth(left, 470);
        VBox right = Controls.styled(new VBox(3, query, longest, lines), "inset");
        VBox.setVgrow(lines, Priority.ALWAYS);
        setHgrow(right, Priority.ALWAYS);
        getChildren().addAll(left, right);
        preview.mode().addListener((value, before, now) -> now.ifPresent(modes.getSelectionModel()::select));
        modes.getSelectionModel().selectedItemProperty().addListener((value, before, now) -> refresh());
        query.textProperty().addListener((value, before, now) -> refresh());
        preview.analysis().subscribe(now -> refresh());
    }

    private Optional<ModeAnalysis> selected() {
        Mode mode = Objects.requireNonNullElse(modes.getSelectionModel().getSelectedItem(), Mode.OBSERVE);
        return preview.analysis().getValue().map(analysis -> analysis.mode(mode));
    }

    private void refresh() {
        summary.setText(preview.analysis()
                .getValue()
                .map(analysis -> AnalysisText.summary(analysis, preview.beat().get()))
                .orElse("No figures yet. A grammar over 32 KB is not analysed."));
        longest.setText(selected().map(mode -> "Longest: " + mode.longest()).orElse(""));
        int count = selected()
                .map(mode -> query.getText().isBlank()
                        ? mode.listed().min(BigInteger.valueOf(MOST_LISTED)).intValue()
                        : 1)
                .orElse(0);
        // Only places are listed: a line and its chance are worked out when its cell comes into view.
        if (count != lines.getItems().size()) {
            lines.getItems().setAll(IntStream.range(0, count).boxed().toList());
        }
        lines.refresh();
    }

    private final class LineCell extends ListCell<Integer> {
        private final Label chance = Controls.label("", "small", "chance");

        LineCell() {
            setPrefWidth(0);
            setMnemonicParsing(false);
        }

        @Override
        protected void updateItem(@Nullable Integer place, boolean empty) {
            super.updateItem(place, empty);
            Optional<ModeAnalysis.Line> line =
                    place == null ? Optional.empty() : selected().flatMap(mode -> line(mode, place));
            chance.setText(line.map(each -> AnalysisText.percent(each.chance())).orElse(""));
            setGraphic(chance);
            setText(line.map(AnalysisText::line).orElse(null));
        }

        private Optional<ModeAnalysis.Line> line(ModeAnalysis mode, int place) {
            if (!query.getText().isBlank()) {
                return Optional.of(mode.line(Spoken.text(query.getText()).stripTrailing()));
            }
            return Optional.of(BigInteger.valueOf(place))
                    .filter(index -> index.compareTo(mode.listed()) < 0)
                    .map(mode::line);
        }
    }
}
