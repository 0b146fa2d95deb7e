package deckline.benchmarks.preview;

import deckline.benchmarks.Toolkit;
import deckline.content.asset.Project;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.job.Background;
import deckline.editors.kit.look.Theme;
import deckline.exporters.cart.CartBuilder;
import deckline.preview.deck.DeckPane;
import deckline.preview.keys.Keyboard;
import deckline.preview.session.DeckSession;
import deckline.preview.session.DeckStatus;
import deckline.psg.output.AudioOut;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Scene;
import javafx.stage.Stage;

/** The studio's deck pane and playback in a window of their own, with a stopwatch on what they show. */
final class TimedDeck implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 30;

    /** Milliseconds until the first new frame is in the pane's pixels, until the pulse after that, and until all is done. */
    record Delay(double drawn, double pulsed, double settled) {}

    private final Stage stage = new Stage();
    private final AudioOut audio = AudioOut.system();
    private final DeckSession session = new DeckSession(audio, Platform::runLater);
    private final ObjectProperty<Project> project;
    private final Background background;
    private final Playback playback;
    private CompletableFuture<Long> drawn = new CompletableFuture<>();
    private CompletableFuture<Long> pulsed = new CompletableFuture<>();
    private CompletableFuture<Long> settled = new CompletableFuture<>();

    private TimedDeck(Project first) {
        project = new SimpleObjectProperty<>(first);
        background = new Background((job, failure) -> settled.completeExceptionally(failure));
        playback = new Playback(project, new CartBuilder(), session, background);
        Theme.DARK.apply();
        stage.setScene(new Scene(new DeckPane(session, new Keyboard()), 1040, 900));
        stage.show();
        // These listeners come after the pane's, so they run once it has painted.
        session.frameProperty().addListener(frame -> drawn.complete(System.nanoTime()));
        stage.getScene().addPostLayoutPulseListener(() -> {
            if (drawn.isDone()) {
                pulsed.complete(System.nanoTime());
            }
        });
        session.statusProperty().addListener(status -> noteStatus(session.status()));
    }

    static TimedDeck open(Project project) throws InterruptedException, ExecutionException, TimeoutException {
        Toolkit.start();
        return CompletableFuture.supplyAsync(() -> new TimedDeck(project), Platform::runLater)
                .get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    }

    Delay timeEdit(Project edited) throws InterruptedException, ExecutionException, TimeoutException {
        return time(ignored -> project.set(edited));
    }

    Delay time(Consumer<Playback> action) throws InterruptedException, ExecutionException, TimeoutException {
        long start = await(CompletableFuture.supplyAsync(() -> begin(action), Platform::runLater));
        return new Delay((await(drawn) - start) / 1e6, (await(pulsed) - start) / 1e6, (await(settled) - start) / 1e6);
    }

    @Override
    public void close() {
        session.close();
        audio.close();
        Platform.runLater(() -> {
            background.close();
            stage.close();
        });
    }

    private long begin(Consumer<Playback> action) {
        drawn = new CompletableFuture<>();
        pulsed = new CompletableFuture<>();
        settled = new CompletableFuture<>();
        long start = System.nanoTime();
        action.accept(playback);
        return start;
    }

    private void noteStatus(DeckStatus status) {
        if (status.phase() == DeckStatus.Phase.READY) {
            settled.complete(System.nanoTime());
        } else if (status.phase() != DeckStatus.Phase.REPLAYING) {
            settled.completeExceptionally(new IllegalStateException("the deck stopped: " + status));
        }
    }

    private static long await(CompletableFuture<Long> time)
            throws InterruptedException, ExecutionException, TimeoutException {
        return time.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    }
}
