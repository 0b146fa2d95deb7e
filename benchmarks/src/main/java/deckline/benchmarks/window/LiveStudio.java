package deckline.benchmarks.window;

import deckline.benchmarks.Toolkit;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.files.Folders;
import deckline.content.json.Records;
import deckline.content.project.ProjectStore;
import deckline.editors.kit.job.Job;
import deckline.exporters.cart.CartBuilder;
import deckline.preview.session.DeckStatus;
import deckline.studio.window.ProjectWindow;
import deckline.studio.window.Studio;
import deckline.studio.window.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.collections.ObservableList;
import javafx.scene.Scene;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The real window, on the real display, driven from another thread. Its settings and projects are scratch copies. */
final class LiveStudio implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 300;

    private final Path scratch = Files.createTempDirectory("deckline-window");
    private final Stage stage;
    private final Studio studio;

    LiveStudio(int width, int height) throws IOException {
        Toolkit.start();
        stage = ask(Stage::new);
        studio = ask(() -> new Studio(stage, new Settings(scratch), new CartBuilder(), scratch, address -> {}));
        frameAfter(() -> {
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(width);
            stage.setHeight(height);
            studio.showWelcome();
            stage.show();
        });
    }

    static <V> V ask(Supplier<V> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    Studio studio() {
        return studio;
    }

    Stage stage() {
        return stage;
    }

    ProjectWindow window() {
        return studio.project().orElseThrow();
    }

    /** Saves a project and opens it. Returns the milliseconds from the request to its first frame. */
    double open(String name, Project project) {
        Path folder = scratch.resolve(name);
        ProjectStore.create(folder, project);
        frameAfter(() -> {
            studio.project().ifPresent(window -> window.files().discardAndClose());
            studio.showWelcome();
        });
        return frameWhen(() -> studio.open(folder), () -> studio.project().isPresent());
    }

    void set(AssetRef ref, String pointer, Object value, @Nullable Object gesture) {
        window().edit("Edit", gesture, project -> project.with(ref, Records.with(project.get(ref), pointer, value)));
    }

    /** Milliseconds from an action to the end of the next frame's layout. */
    double frameAfter(Runnable action) {
        return frameWhen(action, () -> true);
    }

    /** Milliseconds from an action to the end of the layout of the first frame in which a condition holds. */
    double frameWhen(Runnable action, BooleanSupplier condition) {
        CompletableFuture<Long> shown = new CompletableFuture<>();
        Runnable onFrame = () -> {
            if (condition.getAsBoolean()) {
                shown.complete(System.nanoTime());
            } else {
                Platform.requestNextPulse();
            }
        };
        long start = ask(() -> {
            long now = System.nanoTime();
            action.run();
            stage.getScene().addPostLayoutPulseListener(onFrame);
            Platform.requestNextPulse();
            return now;
        });
        long end = shown.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
        Platform.runLater(() -> stage.getScene().removePostLayoutPulseListener(onFrame));
        return (end - start) / 1e6;
    }

    /** Saves what the display shows of the window. */
    void photograph(Path file) throws IOException {
        Scene scene = stage.getScene();
        IndexedPng.write(
                ask(() -> new Robot()
                        .getScreenCapture(
                                null,
                                stage.getX() + scene.getX(),
                                stage.getY() + scene.getY(),
                                scene.getWidth(),
                                scene.getHeight(),
                                false)),
                file);
    }

    /** Waits until the deck has caught up. Background work goes on, as it does under a designer's hands. */
    void awaitDeck() {
        frameWhen(() -> {}, () -> window().deck().session().status().phase() == DeckStatus.Phase.READY);
    }

    /**
     * Waits for every answer too.
     *
     * @return the milliseconds until the last of the work ended
     */
    double settle() {
        long start = System.nanoTime();
        AtomicLong lastBusy = new AtomicLong(start);
        frameWhen(() -> {}, () -> {
            ObservableList<Job> jobs = window().background().running();

            if (!jobs.isEmpty() || window().deck().session().status().phase() == DeckStatus.Phase.REPLAYING) {
                lastBusy.set(System.nanoTime());
            }
            return System.nanoTime() - lastBusy.get() > 1_000_000_000L;
        });
        return (lastBusy.get() - start) / 1e6;
    }

    @Override
    public void close() throws IOException {
        ask(() -> {
            studio.close();
            return stage;
        });
        Path log = scratch.resolve("studio.log");
        String faults = Files.exists(log) ? Files.readString(log) : "";
        Folders.delete(scratch);
        if (!faults.isEmpty()) {
            throw new IllegalStateException("the studio logged faults:\n" + faults);
        }
    }
}
