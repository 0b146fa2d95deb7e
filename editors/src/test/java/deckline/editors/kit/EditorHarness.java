package deckline.editors.kit;

import static java.util.Objects.requireNonNull;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Validation;
import deckline.editors.budget.BudgetExtension;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.editor.EditorKind;
import deckline.editors.kit.editor.OpenEditor;
import deckline.editors.kit.job.Background;
import deckline.editors.kit.look.Theme;
import deckline.exporters.budget.Budget;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.check.Checker;
import deckline.preview.keys.Keyboard;
import deckline.preview.session.DeckSession;
import deckline.psg.output.AudioOut;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/**
 * Opens one editor in a window of the size that the studio gives it at 1280x800, over a project held in memory. Use it
 * from the test's thread, in a try-with-resources.
 */
public final class EditorHarness implements Workbench, AutoCloseable {
    private static final CartBuilder BUILDER = new CartBuilder();

    private final ObjectProperty<Project> project;
    private final ObjectProperty<List<Problem>> problems = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Optional<AssetRef>> active = new SimpleObjectProperty<>(Optional.empty());
    private final Map<Object, List<Problem>> reported = new LinkedHashMap<>();
    private final Deque<Project> undoSteps = new ArrayDeque<>();
    private final List<String> said = new CopyOnWriteArrayList<>();
    private final Background background = new Background((label, failure) -> {
        throw new AssertionError(label, failure);
    });
    private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.DARK);
    private final Keyboard keyboard = new Keyboard();
    private final AudioOut audio = AudioOut.system();
    private final ObjectProperty<List<Budget>> budgets = new SimpleObjectProperty<>(List.of());
    private final Checker checker = new Checker(BUILDER);
    private final Playback deck;
    private final Stage stage = new Stage();
    private final BorderPane root = new BorderPane();
    private final FxRobot robot = new FxRobot();
    private @Nullable OpenEditor open;
    private @Nullable Object lastGesture;

    private EditorHarness(Project first) {
        project = new SimpleObjectProperty<>(first);
        deck = new Playback(project, BUILDER, new DeckSession(audio, Platform::runLater), background);
        deck.following().set(false);
        problems.set(Validation.of(first));
        Theme.DARK.apply();
        stage.setScene(new Scene(root, 700, 520));
        stage.setX(0);
        stage.setY(0);
        stage.show();
    }

    /** With the registered editor of an asset. */
    public static EditorHarness open(Project project, AssetRef asset) {
        EditorHarness harness = on(project);
        harness.run(() -> harness.open(asset, ""));
        return harness;
    }

    /** With an empty window, for a panel or a dialog. */
    public static EditorHarness on(Project project) {
        try {
            FxToolkit.registerPrimaryStage();
        } catch (TimeoutException e) {
            throw new IllegalStateException(e);
        }
        return fx(() -> new EditorHarness(project));
    }

    /** Works something out on the FX thread. */
    public static <V> V fx(Callable<V> work) {
        return WaitForAsyncUtils.waitForAsyncFx(30_000, work);
    }

    /** Copies a control's rows on the FX thread, which may replace them at any moment. */
    public static <V> List<V> rows(Callable<? extends List<V>> items) {
        return fx(() -> List.copyOf(items.call()));
    }

    /** Waits until a condition, tested on the FX thread, holds. */
    public static void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> fx(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("the condition never held", e);
        }
    }

    /** Does something on the FX thread, and then lays the window out. */
    public void run(Runnable work) {
        fx(Executors.callable(work));
        fx(() -> {
            root.applyCss();
            root.layout();
            return root;
        });
    }

    /** Starts the checks that follow every edit in the studio's window. */
    public void keepChecking() {
        run(() -> new BudgetExtension().statusItems(this));
    }

    public FxRobot robot() {
        return robot;
    }

    public OpenEditor editor() {
        return requireNonNull(open);
    }

    /** The open asset as it is now. */
    public <T extends Asset> T asset(Class<T> type) {
        return fx(() -> type.cast(project.get().get(active.get().orElseThrow())));
    }

    @SuppressWarnings("unchecked")
    public <N extends Node> N find(String selector) {
        return (N) fx(() -> requireNonNull(root.lookup(selector), selector));
    }

    /** Replaces the text of a field, such as "#field-threat", and presses Enter. */
    public void type(String selector, String text) {
        TextInputControl input = find(selector);
        run(() -> {
            input.requestFocus();
            input.setText(text);
        });
        press(KeyCode.ENTER);
    }

    /** Picks the option with this text in a choice field. */
    public void choose(String selector, String text) {
        ComboBox<Object> box = find(selector);
        run(() -> box.setValue(box.getItems().stream()
                .filter(item -> item.toString().equals(text))
                .findFirst()
                .orElseThrow()));
    }

    /** Sends keys to whatever has the focus, much faster than the robot does. */
    public void press(KeyCode... keys) {
        for (KeyCode key : keys) {
            run(() -> Event.fireEvent(
                    stage.getScene().getFocusOwner(),
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false)));
        }
    }

    /** Presses, drags and releases the mouse on a node, along points of the scene. */
    public void drag(Node node, Point2D... path) {
        mouse(node, MouseEvent.MOUSE_PRESSED, path[0], false);
        for (int i = 1; i < path.length; i++) {

            mouse(node, MouseEvent.MOUSE_DRAGGED, path[i], false);
        }
        mouse(node, MouseEvent.MOUSE_RELEASED, path[path.length - 1], false);
    }

    public void shiftClick(Node node, Point2D at) {
        mouse(node, MouseEvent.MOUSE_PRESSED, at, true);
        mouse(node, MouseEvent.MOUSE_RELEASED, at, true);
    }

    private void mouse(Node node, EventType<MouseEvent> type, Point2D at, boolean shift) {
        run(() -> node.fireEvent(new MouseEvent(
                type,
                at.getX(),
                at.getY(),
                0,
                0,
                MouseButton.PRIMARY,
                1,
                shift,
                false,
                false,
                false,
                true,
                false,
                false,
                false,
                false,
                false,
                new PickResult(node, at.getX(), at.getY()))));
    }

    /** Runs the editor's action with this label. */
    public void act(String label) {
        run(() -> editor().actions().stream()
                .filter(action -> action.label().equals(label))
                .findFirst()
                .orElseThrow()
                .run());
    }

    public void undo() {
        run(() -> {
            lastGesture = null;
            set(undoSteps.pop());
        });
    }

    public int undoSteps() {
        return fx(undoSteps::size);
    }

    /** What went to the status bar. */
    public List<String> said() {
        return said;
    }

    /** Shows a panel beneath the editor. */
    public void show(Panel panel) {
        run(() -> place(panel));
    }

    private void place(Panel panel) {
        StackPane holder = new StackPane(panel.content().get());
        holder.setMinHeight(160);
        holder.setPrefHeight(160);
        root.setBottom(holder);
    }

    private void set(Project next) {
        project.set(next);
        report(Validation.class, Validation.of(next));
    }

    @Override
    public Path folder() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    @Override
    public ObservableValue<Project> project() {
        return project;
    }

    @Override
    public void edit(String label, @Nullable Object gesture, UnaryOperator<Project> change) {
        Project next = change.apply(project.get());
        if (!next.equals(project.get())) {
            if (gesture == null || !gesture.equals(lastGesture)) {
                undoSteps.push(project.get());
            }
            lastGesture = gesture;
            if (next.equals(undoSteps.peek())) {
                undoSteps.pop();
                lastGesture = null;
            }
            set(next);
        }
    }

    @Override
    public ObservableValue<List<Problem>> problems() {
        return problems;
    }

    @Override
    public ObjectProperty<List<Budget>> budgets() {
        return budgets;
    }

    @Override
    public Checker checker() {
        return checker;
    }

    @Override
    public void report(Object source, List<Problem> found) {
        reported.putIfAbsent(Validation.class, problems.get());
        reported.put(source, found);
        problems.set(reported.values().stream().flatMap(List::stream).toList());
    }

    @Override
    public ObservableValue<Optional<AssetRef>> active() {
        return active;
    }

    @Override
    public void open(AssetRef asset, String pointer) {
        EditorKind<?> kind = EditorKind.registered().get(asset.kind());
        if (kind != null && !active.get().equals(Optional.of(asset))) {
            open(kind, asset);
        }
        active.set(Optional.of(asset));
        if (!pointer.isEmpty()) {
            editor().reveal(pointer);
        }
    }

    /** Opens an asset in an editor that need not be registered. Call it on the FX thread. */
    public void open(EditorKind<?> kind, AssetRef asset) {
        if (open != null) {
            open.close();
        }
        open = new OpenEditor(kind, this, asset);
        root.setCenter(open.view());
        active.set(Optional.of(asset));
        open.setShowing(true);
        open.focus();
    }

    @Override
    public void create(AssetKind<?> kind) {
        throw new UnsupportedOperationException("the dialog that makes an asset belongs to the studio's window");
    }

    @Override
    public void showPanel(String title) {
        Stream.ofNullable(open)
                .flatMap(editor -> editor.panels().stream())
                .filter(panel -> panel.title().equals(title))
                .forEach(this::place);
    }

    @Override
    public void say(String message) {
        said.add(message);
    }

    @Override
    public Playback deck() {
        return deck;
    }

    @Override
    public void keysToDeck() {
        focusDeck();
    }

    @Override
    public void focusDeck() {
        // There is no deck on screen here, so the editor keeps the keyboard.
    }

    @Override
    public Keyboard keyboard() {
        return keyboard;
    }

    @Override
    public AudioOut audio() {
        return audio;
    }

    @Override
    public Background background() {
        return background;
    }

    @Override
    public ObservableValue<Theme> theme() {
        return theme;
    }

    @Override
    public Window window() {
        return stage;
    }

    @Override
    public void close() {
        // Not through run: a closed window has lost its style cache, and styling it again logs warnings.
        fx(Executors.callable(() -> {
            if (open != null) {
                open.close();
            }
            background.close();
            deck.session().close();
            audio.close();
            stage.close();
        }));
        try {
            WaitForAsyncUtils.checkException();
        } catch (Throwable failure) {
            throw new AssertionError("an exception was thrown on the FX thread", failure);
        }
    }
}
