package deckline.studio.window.project;

import deckline.content.asset.Problem;
import deckline.content.asset.ProjectSettings;
import deckline.content.json.Spelling;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The problem list. A click or Enter jumps to the field, and Delete dismisses a warning. */
public final class ProblemsPanel {
    public static final String TITLE = "Problems";

    private final Workbench bench;
    private final ListView<Problem> list = new ListView<>();

    private ProblemsPanel(Workbench bench) {
        this.bench = bench;
        list.setId("problems");
        list.setAccessibleText(TITLE);
        list.setPlaceholder(Controls.emptyState(
                Feather.CHECK_CIRCLE, "No problems. Anything that breaks a rule is listed here as you edit."));
        list.setCellFactory(view -> new Line());
        list.setOnKeyPressed(event -> {
            Problem problem = list.getSelectionModel().getSelectedItem();
            if (problem != null && event.getCode() == KeyCode.ENTER) {
                jump(bench, problem);
            } else if (problem != null && event.getCode() == KeyCode.DELETE && !problem.isError()) {
                dismiss(problem);
            }
        });
        bench.problems().subscribe(problems -> list.getItems().setAll(problems));
    }

    public static Panel of(Workbench bench) {
        return new Panel(TITLE, () -> new ProblemsPanel(bench).list);
    }

    /** The counts of errors and warnings, or null if there are none. */
    public static @Nullable Node badge(List<Problem> problems) {
        HBox badge = Controls.row();
        for (boolean error : List.of(true, false)) {
            long count = problems.stream()
                    .filter(problem -> problem.isError() == error)
                    .count();
            if (count > 0) {
                Label label = new Label(String.valueOf(count), Controls.severity(error));
                label.setAccessibleText(Spelling.count(count, error ? "error" : "warning"));
                badge.getChildren().add(label);
            }
        }
        return problems.isEmpty() ? null : badge;
    }

    public static List<Action> actions(Workbench bench) {
        AtomicInteger next = new AtomicInteger();
        return List.of(
                Action.of("Go to the next problem", () -> {
                            List<Problem> problems = bench.problems().getValue();
                            jump(bench, problems.get(Math.floorMod(next.getAndIncrement(), problems.size())));
                        })
                        .shortcut("F4")
                        .when(bench.problems().map(problems -> !problems.isEmpty())),
                Action.of(
                                "Bring back dismissed warnings",
                                () -> editSettings(bench, "Bring back warnings", ProjectSettings::withNoneDismissed))
                        .when(bench.project()
                                .map(project -> !project.settings().dismissed().isEmpty())));
    }

    private static void jump(Workbench bench, Problem problem) {
        problem.asset().ifPresent(asset -> bench.open(asset, problem.pointer()));
        bench.say(problem.message());
    }

    private static void editSettings(Workbench bench, String label, UnaryOperator<ProjectSettings> change) {
        bench.edit(label, null, project -> project.with(ProjectSettings.REF, change.apply(project.settings())));
    }

    private void dismiss(Problem warning) {
        editSettings(bench, "Dismiss warning", settings -> settings.dismiss(warning));
    }

    private final class Line extends ListCell<Problem> {
        Line() {
            setPrefWidth(0);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(problem -> jump(bench, problem)));
        }

        @Override
        protected void updateItem(@Nullable Problem problem, boolean empty) {
            super.updateItem(problem, empty);
            if (problem == null || empty) {
                setGraphic(null);
                return;
            }
            Label message = new Label(problem.message().replace('\n', ' '), Controls.severity(problem.isError()));
            message.setGraphicTextGap(8);
            Label place =
                    Controls.label(problem.file() + (problem.line() > 0 ? ":" + problem.line() : ""), "muted", "small");
            place.setMinWidth(USE_PREF_SIZE);
            HBox row = Controls.row(Controls.explain(message, problem.message()), Controls.spacer(), place);
            if (!problem.isError()) {
                Button dismiss = Action.of("Dismiss this warning", () -> dismiss(problem))
                        .icon(Feather.X)
                        .iconButton();
                dismiss.setFocusTraversable(false);
                row.getChildren().add(dismiss);
            }
            setGraphic(row);
            setAccessibleText(problem.toString());
        }
    }
}
