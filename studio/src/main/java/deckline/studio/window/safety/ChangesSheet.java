package deckline.studio.window.safety;

import deckline.content.asset.Project;
import deckline.content.compare.Change;
import deckline.content.compare.Changes;
import deckline.content.json.Spelling;
import deckline.content.project.ProjectStore;
import deckline.content.workspace.OpenProject;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import deckline.exporters.check.Checker;
import deckline.exporters.verdict.Comparison;
import deckline.exporters.verdict.VerdictChanges;
import deckline.studio.window.frame.Mishaps;
import deckline.studio.window.frame.Sheet;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Compares the project with an earlier save or another folder, in the designer's terms. */
public final class ChangesSheet {
    /** Something to compare with. It is read off the FX thread. */
    private record Baseline(String name, Supplier<Project> project) {
        @Override
        public String toString() {
            return name;
        }
    }

    private enum Kind {
        HEADING,
        EDIT,
        VERDICT
    }

    private record Line(Kind kind, Change change) {}

    private final OpenProject files;
    private final Workbench bench;
    private final Job comparing;
    private final ComboBox<Baseline> baseline = new ComboBox<>();
    private final ListView<Line> list = Controls.styled(new ListView<>(), "boxed", "wide");
    private final Label status = Controls.paragraph("", "muted");

    public ChangesSheet(OpenProject files, Workbench bench) {
        this.files = files;
        this.bench = bench;
        comparing = bench.background().job("Comparing");
        baseline.setId("changes-baseline");
        baseline.setAccessibleText("Compare with");
        baseline.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(baseline, Priority.ALWAYS);
        baseline.valueProperty().addListener((value, before, now) -> {
            if (now != null) {
                compare(now);
            }
        });
        list.setId("changes-list");
        list.setAccessibleText("Changes");
        list.setPrefHeight(420);
        list.setPlaceholder(Controls.label(""));
        list.setCellFactory(view -> new Cell());
        VBox.setVgrow(list, Priority.ALWAYS);
        status.setId("changes-status");
    }

    public void show() {
        Sheet sheet = new Sheet(
                bench.window(),
                "What changed",
                Controls.row(
                        Controls.label("Compared with", "muted"),
                        baseline,
                        Action.of(
                                        "Another folder…",
                                        () -> FileDialogs.folder(
                                                        list.getScene().getWindow(),
                                                        "Compare with a project",
                                                        files.folder())
                                                .ifPresent(this::compareWith))
                                .button()),
                list,
                status);
        Action go = Action.of("Go to it", () -> {
                    Change change = list.getSelectionModel().getSelectedItem().change();
                    sheet.close();
                    bench.open(change.asset(), change.pointer());
                })
                .when(list.getSelectionModel().selectedItemProperty().isNotNull());
        Views.onActivate(list, go::run);
        sheet.staying(go, comparing::cancel).show("Close");
        comparing.start(progress -> files.localHistory().saves(), this::offer);
    }

    /** With nothing unsaved, the present is the last save, so the one before it comes up first. */
    private void offer(List<Instant> saves) {
        baseline.getItems().add(new Baseline("The files as they are saved", () -> files.saved(Optional.empty())));
        for (int i = 0; i < saves.size(); i++) {
            Instant time = saves.get(i);
            baseline.getItems()
                    .add(new Baseline(
                            (i == saves.size() - 1 ? "Before the first save, on " : "The save of ")
                                    + HistorySheet.WHEN.format(time),
                            () -> files.saved(Optional.of(time))));
        }
        baseline.getSelectionModel().select(files.isDirty() || saves.isEmpty() ? 0 : 2);
    }

    public void compareWith(Path folder) {
        Baseline other = new Baseline("The folder " + folder, () -> ProjectStore.load(folder));
        baseline.getItems().add(other);
        baseline.setValue(other);
    }

    /** The edits are shown at once, and the verdicts as they come. */
    private void compare(Baseline chosen) {
        Project after = bench.project().getValue();
        Checker checker = bench.checker();
        list.getItems().clear();
        status.setText("Reading…");
        comparing.start(
                progress -> {
                    Project before = chosen.project().get();
                    List<Change> edits = Changes.between(before, after);
                    if (edits.isEmpty()) {
                        return List.<Comparison>of();
                    }
                    VerdictChanges judge = VerdictChanges.between(checker, before, after);
                    progress.onCancel(judge::cancel);
                    progress.publish(
                            () -> list(Comparison.of(before, after, edits, List.of()), " Working out the verdicts…"));
                    List<Change> ofMissions = judge.ofMissions(progress::report);
                    progress.publish(() ->
                            list(Comparison.of(before, after, edits, ofMissions), " Checking replays and budgets…"));
                    return Comparison.of(
                            before,
                            after,
                            edits,
                            Stream.concat(ofMissions.stream(), judge.ofChecks().stream())
                                    .toList());
                },
                all -> list(all, ""),
                failure -> status.setText(Mishaps.sentence(failure)));
    }

    private void list(List<Comparison> all, String pending) {
        Line selected = list.getSelectionModel().getSelectedItem();
        list.getItems()
                .setAll(all.stream()
                        .flatMap(each -> Stream.of(
                                        Stream.of(new Line(Kind.HEADING, new Change(each.asset(), "", each.title()))),
                                        each.edits().stream().map(edit -> new Line(Kind.EDIT, edit)),
                                        each.verdicts().stream().map(verdict -> new Line(Kind.VERDICT, verdict)))
                                .flatMap(lines -> lines))
                        .toList());
        if (selected != null) {
            list.getSelectionModel().select(selected);
        }
        status.setText(
                all.isEmpty()
                        ? "Nothing differs."
                        : Spelling.count(
                                        all.stream()
                                                .mapToInt(each -> each.edits().size())
                                                .sum(),
                                        "change") + " in "
                                + Spelling.count(
                                        all.stream()
                                                .filter(each -> !each.edits().isEmpty())
                                                .count(),
                                        "asset") + "." + pending);
    }

    private static final class Cell extends ListCell<Line> {
        Cell() {
            setPrefWidth(0);
            setWrapText(true);
            setGraphicTextGap(8);
        }

        @Override
        protected void updateItem(@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            Kind kind = line == null || empty ? null : line.kind();
            setText(line == null || empty ? null : line.change().text());
            setGraphic(
                    kind == Kind.EDIT
                            ? Controls.icon(Feather.EDIT_2)
                            : kind == Kind.VERDICT ? Controls.icon(Feather.CORNER_DOWN_RIGHT, "accent") : null);
            setStyle("-fx-cell-size: -1; "
                    + (kind == Kind.HEADING ? "-fx-font-weight: bold; -fx-padding: 9 8 3 8" : "-fx-padding: 3 8 3 22"));
        }
    }
}
