package deckline.studio.window;

import static org.assertj.core.api.Assertions.assertThat;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.json.Records;
import deckline.content.project.ProjectStore;
import deckline.content.project.Starter;
import deckline.exporters.cart.CartBuilder;
import deckline.games.icebreaker.chain.Chain;
import deckline.preview.session.DeckStatus;
import deckline.studio.window.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The real window at 1280x800, with its settings and projects in a scratch folder. Use it from the test's thread. */
final class StudioDriver implements AutoCloseable {
    static final AssetRef LESSON = AssetRef.of(Chain.class, "first-lesson");
    static final Project STARTER = Starter.project();
    private static final CartBuilder BUILDER = new CartBuilder();

    private final Path scratch;
    private final Stage stage;
    private final Studio studio;

    StudioDriver(Path scratch) {
        this.scratch = scratch;
        try {
            FxToolkit.registerPrimaryStage();
        } catch (TimeoutException e) {
            throw new IllegalStateException(e);
        }
        stage = fx(Stage::new);
        studio = fx(() -> new Studio(
                stage, new Settings(scratch.resolve("settings")), BUILDER, scratch.resolve("projects"), address -> {}));
        run(() -> {
            stage.setWidth(1280);
            stage.setHeight(800);
            studio.showWelcome();
            stage.show();
        });
    }

    /** With a project of one cart and two of the starter's chains, which is made the first time. */
    static StudioDriver onProject(Path scratch) {
        Path folder = scratch.resolve("project");
        if (!Files.exists(folder)) {
            // The deck and the solver stay idle unless a test asks for them.
            Settings quiet = new Settings(scratch.resolve("settings"));
            quiet.put("deck.follows", false);
            quiet.put("bottom.shown", false);
            quiet.save();
            AssetRef second = LESSON.withId("night-shift");
            ProjectStore.create(
                    folder,
                    Project.empty()
                            .with(ProjectSettings.REF, ProjectSettings.named("Test"))
                            .with(LESSON, STARTER.get(LESSON))
                            .with(second, STARTER.get(second))
                            .with("small", Cart.of("Small", "ice-breaker", List.of(LESSON.id(), second.id()))));
        }
        StudioDriver driver = new StudioDriver(scratch);
        driver.run(() -> driver.studio.open(folder));
        driver.find("#project-tree");
        driver.find(".deck-pane");
        return driver;
    }

    static <V> V fx(Callable<V> work) {
        return WaitForAsyncUtils.waitForAsyncFx(60_000, work);
    }

    static void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> fx(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("the condition never held", e);
        }
    }

    void run(Runnable work) {
        fx(Executors.callable(work));
        fx(Executors.callable(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
        }));
    }

    Studio studio() {
        return studio;
    }

    Stage stage() {
        return stage;
    }

    ProjectWindow window() {
        await(() -> studio.project().isPresent());
        return fx(() -> studio.project().orElseThrow());
    }

    Project project() {
        return window().files().project();
    }

    Chain lesson() {
        return (Chain) project().get(LESSON);
    }

    Path file(AssetRef ref) {
        return window().folder().resolve(ref.path());
    }

    void act(String label) {
        ProjectWindow window = window();
        run(() -> window.run(label));
    }

    void set(AssetRef ref, String pointer, Object value) {
        ProjectWindow window = window();
        run(() -> window.edit(
                "Edit", null, project -> project.with(ref, Records.with(project.get(ref), pointer, value))));
    }

    void save() {
        act("Save");
        ProjectWindow window = window();
        await(() -> !window.files().isDirty());
    }

    void awaitDeck() {
        ProjectWindow window = window();
        await(() -> window.deck().session().status().phase() == DeckStatus.Phase.READY);
    }

    /** Waits for a node in any window. */
    @SuppressWarnings("unchecked")
    <N extends Node> N find(String selector) {
        await(() -> all(selector).findAny().isPresent());
        return (N) fx(() -> all(selector).findFirst().orElseThrow());
    }

    boolean shows(String selector) {
        return fx(() -> all(selector).findAny().isPresent());
    }

    /** Waits for a label or a button, in any window, that has these words. */
    Labeled awaitText(String words) {
        Callable<Optional<Labeled>> search = () -> all("*").filter(node -> node instanceof Labeled label
                        && label.getText() != null
                        && label.getText().contains(words))
                .map(Labeled.class::cast)
                .findFirst();
        await(() -> search.call().isPresent());
        return fx(search).orElseThrow();
    }

    /** Presses the button with exactly this text, in the newest window that has one. */
    void push(String text) {
        Callable<Optional<Button>> search = () -> all(".button")
                .filter(node -> node instanceof Button button && text.equals(button.getText()) && !button.isDisabled())
                .map(Button.class::cast)
                .reduce((older, newer) -> newer);
        await(() -> search.call().isPresent());
        Platform.runLater(fx(search).orElseThrow()::fire);
        WaitForAsyncUtils.waitForFxEvents(2);
    }

    void type(String selector, String text) {
        TextInputControl input = find(selector);
        run(() -> {
            input.requestFocus();
            input.setText(text);
        });
    }

    void press(KeyCode key) {
        run(() -> stage.getScene()
                .getFocusOwner()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false)));
    }

    /** The view of the editor in front. Call it on the FX thread. */
    Node editor() {
        return ((Parent) stage.getScene().lookup("#editor-body"))
                .getChildrenUnmodifiable().stream()
                        .filter(Node::isVisible)
                        .findFirst()
                        .orElseThrow();
    }

    /** What the status bar says. Call it on the FX thread. */
    String status() {
        return ((Labeled) stage.getScene().lookup("#status-message")).getText();
    }

    /** What the studio has logged as its own faults. */
    String log() throws IOException {
        Path log = scratch.resolve("settings/studio.log");
        return Files.exists(log) ? Files.readString(log) : "";
    }

    private static Stream<Node> all(String selector) {
        return List.copyOf(Window.getWindows()).stream()
                .flatMap(window -> window.getScene().getRoot().lookupAll(selector).stream());
    }

    /** As a kill would, it leaves unsaved edits in the journal. */
    @Override
    public void close() throws IOException {
        // Not through run: a closed window has lost its style cache, and styling it again logs warnings.
        fx(Executors.callable(() -> {
            List.copyOf(Window.getWindows()).stream()
                    .filter(window -> !window.equals(stage))
                    .forEach(Window::hide);
            studio.close();
        }));
        assertThat(log()).isEmpty();
    }
}
