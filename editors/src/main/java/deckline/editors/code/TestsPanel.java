package deckline.editors.code;

import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.cart.Game;
import deckline.content.game.GameFile;
import deckline.content.game.GameFolder;
import deckline.content.json.Spelling;
import deckline.editors.kit.editor.EditorContext;
import deckline.editors.kit.job.Job;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.exporters.check.Checking;
import deckline.exporters.game.GameTests;
import deckline.exporters.game.GameTests.Report;
import deckline.exporters.game.GameTests.Result;
import deckline.exporters.game.TestCheck;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.feather.Feather;

/** The results of a game's tests, those that fail first. They come from the checker, so they agree with the problem list. */
final class TestsPanel extends BorderPane {
    static final String TITLE = "Tests";

    private final EditorContext<GameFile> context;
    private final String game;
    private final Job job;
    private final Runnable onResults;
    private final SpotList<Result> list;
    private final Label summary = Controls.label("", "muted");

    TestsPanel(EditorContext<GameFile> context, Runnable onResults) {
        this.context = context;
        this.onResults = onResults;
        game = GameFile.gameOf(context.ref());
        job = context.job("Running the game's tests");
        list = new SpotList<>(
                "test-results",
                "Test results",
                TestsPanel::describe,
                result -> new Spot(GameFile.ref(game, result.file()), result.line(), 0),
                spot -> spot.open(context.bench()));
        summary.setId("test-summary");
        summary.setPadding(new Insets(6, 10, 2, 10));
    }

    /** The lines of this editor's file at which a test that passes starts. */
    List<Integer> passedHere() {
        return list.getItems().stream()
                .filter(result -> result.failure() == null && result.file().equals(GameFile.fileOf(context.ref())))
                .map(Result::line)
                .toList();
    }

    void run() {
        Project project = context.project().getValue();
        if (GameTests.files(project, game).isEmpty()) {
            job.cancel();
            list.getItems().clear();
            setTop(null);
            setCenter(Controls.emptyState(
                    Feather.CHECK_SQUARE,
                    "This game has no tests. They go in files whose names end in .test.lsp, and run after each edit.",
                    Action.of(
                                    "New Lisp file…",
                                    () -> context.bench().create(context.ref().kind()))
                            .icon(Feather.PLUS)));
            return;
        }
        setTop(summary);
        setCenter(list);
        summary.setText("Running…");
        Checking checking = context.bench().checker().begin(project, false);
        job.start(
                progress -> {
                    progress.onCancel(checking::cancel);
                    return TestCheck.report(checking, new Game(GameFolder.of(project, game)));
                },
                this::show);
    }

    private void show(Optional<Report> report) {
        List<Result> results = report.map(Report::results).orElse(List.of());
        long failed =
                results.stream().filter(result -> result.failure() != null).count();
        boolean allRan = report.map(Report::problems)
                .filter(problems -> problems.stream().filter(Problem::isError).count() == failed)
                .isPresent();
        list.getItems()
                .setAll(results.stream()
                        .sorted(Comparator.comparing(result -> result.failure() == null))
                        .toList());
        String count = Spelling.count(results.size(), "test") + ", " + (failed == 0 ? "none" : failed) + " failed.";
        summary.setText(
                allRan
                        ? count
                        : results.isEmpty()
                                ? "The tests cannot be run until the errors in Problems are mended."
                                : count + " Others cannot be run: see Problems.");
        onResults.run();
    }

    private static Label describe(Result result) {
        return result.failure() == null
                ? new Label(result.name(), Controls.icon(Feather.CHECK, "good"))
                : new Label(result.name() + ": " + result.failure(), Controls.severity(true));
    }
}
