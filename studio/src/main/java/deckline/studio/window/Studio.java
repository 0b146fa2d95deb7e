package deckline.studio.window;

import static java.util.Objects.requireNonNull;

import deckline.content.project.ProjectStore;
import deckline.content.project.Starter;
import deckline.content.workspace.OpenProject;
import deckline.editors.kit.bench.FileDialogs;
import deckline.editors.kit.job.Background;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.CutText;
import deckline.editors.kit.look.Theme;
import deckline.engine.container.Container;
import deckline.engine.deck.Launch;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.cart.CartBuilder;
import deckline.exporters.firmware.CartFile;
import deckline.preview.keys.Keyboard;
import deckline.preview.session.DeckSession;
import deckline.psg.output.AudioOut;
import deckline.studio.window.deck.CartFiles;
import deckline.studio.window.deck.DeckDock;
import deckline.studio.window.deck.TesterActions;
import deckline.studio.window.frame.Menus;
import deckline.studio.window.frame.Mishaps;
import deckline.studio.window.frame.Notices;
import deckline.studio.window.help.ManualWindow;
import deckline.studio.window.keys.KeyboardSettings;
import deckline.studio.window.keys.SettingsSheet;
import deckline.studio.window.settings.Placement;
import deckline.studio.window.settings.RecentProjects;
import deckline.studio.window.settings.Settings;
import deckline.studio.window.settings.SoundSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.collections.ListChangeListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The studio's one window, and what outlives any project in it. It shows the welcome, a project or a lone cart. */
public final class Studio {
    static final String ICON = "/deckline/studio/icon.png";

    private final Stage stage;
    private final Settings settings;
    private final CartBuilder builder;
    private final Path projectsFolder;
    private final Consumer<String> browser;
    private final AudioOut audio = AudioOut.system();
    private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.DARK);
    private final Notices notices = new Notices();
    private final Keyboard keyboard;
    private final ListChangeListener<Window> newWindows = change -> serveWindows();
    private final Menus menus;
    private final HBox tools = Controls.row();
    private final BorderPane frame = new BorderPane();
    private final StackPane root = new StackPane(frame);
    private final Mishaps mishaps;
    private final List<Action> startActions;
    private @Nullable ManualWindow manual;
    private @Nullable ProjectWindow project;
    private Runnable closeView = () -> {};

    /**
     * @param projectsFolder where the one-click copy of the starter project goes
     * @param browser opens an address in the system's own program for it
     */
    public Studio(Stage stage, Settings settings, CartBuilder builder, Path projectsFolder, Consumer<String> browser) {
        this.stage = stage;
        this.settings = settings;
        this.builder = builder;
        this.projectsFolder = projectsFolder;
        this.browser = browser;
        settings.keep("theme", theme);
        // Before the first control is made, which would otherwise load JavaFX's own theme.
        theme.subscribe(Theme::apply);
        keyboard = KeyboardSettings.restore(settings);
        Window.getWindows().addListener(newWindows);
        menus = new Menus(keyboard);
        mishaps = new Mishaps(settings.folder().resolve("studio.log"), notices, this::openOutside);
        Thread.currentThread().setUncaughtExceptionHandler(mishaps);
        SoundSettings.restore(audio, settings, ForkJoinPool.commonPool());
        startActions = List.of(
                Action.of("New project…", this::newProject).icon(Feather.FOLDER_PLUS),
                Action.of(
                                "Open a project…",
                                () -> FileDialogs.folder(stage, "Open a project", projectsFolder)
                                        .ifPresent(this::open))
                        .icon(Feather.FOLDER)
                        .shortcut("Shortcut+O"),
                Action.of("Play a cart file…", () -> CartFiles.choose(stage).ifPresent(this::open))
                        .icon(Feather.DISC));
        menus.bar().setMinWidth(Region.USE_PREF_SIZE);
        frame.setTop(
                new VBox(Controls.styled(Controls.row(menus.bar(), Controls.spacer(), tools), "top-bar"), notices));
        Scene scene = new Scene(root);
        scene.getStylesheets()
                .add(requireNonNull(Studio.class.getResource("window.css")).toExternalForm());
        CutText.explainIn(scene);
        stage.setScene(scene);
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setMinWidth(960);
        stage.setMinHeight(600);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Placement.restore(
                stage, settings, "window", Math.min(1920, screen.getWidth()), Math.min(1200, screen.getHeight()));
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
    }

    public Optional<ProjectWindow> project() {
        return Optional.ofNullable(project);
    }

    public ObjectProperty<Theme> theme() {
        return theme;
    }

    /** Opens a project's folder, once any unsaved work is settled, or plays a cart file. */
    public void open(Path path) {
        if (CartFiles.isCart(path)) {
            playFile(CartFile.read(path));
        } else {
            // A folder that is no project is refused before the open one is given up.
            Path folder = ProjectStore.open(path).folder();
            leave(() -> load(() -> OpenProject.open(folder)));
        }
    }

    /** Reads a project off the FX thread. It is closed again if the window has turned to something else by then. */
    void load(Supplier<OpenProject> reading) {
        clear();
        showPlainMenus(List.of());
        frame.setCenter(Controls.emptyState(Feather.LOADER, "Opening the project…"));
        AtomicBoolean wanted = new AtomicBoolean(true);
        closeView = () -> wanted.set(false);
        new Thread(
                        () -> {
                            try {
                                OpenProject files = reading.get();
                                Platform.runLater(() -> {
                                    if (wanted.get()) {
                                        show(files);
                                    } else {
                                        files.close();
                                    }
                                });
                            } catch (RuntimeException failure) {
                                Platform.runLater(() -> {
                                    if (wanted.get()) {
                                        showWelcome();
                                    }
                                    mishaps.report("Opening the project", failure);
                                });
                            }
                        },
                        "open-project")
                .start();
    }

    void show(OpenProject files) {
        clear();
        project = new ProjectWindow(this, files);
        closeView = project::close;
        recent().add(files.folder());
        settings.put("reopen", true);
        frame.setCenter(project.view());
        project.start();
    }

    public void showWelcome() {
        clear();
        frame.setCenter(Welcome.of(this));
        showPlainMenus(List.of());
    }

    /** Asks about unsaved work first. */
    public void quit() {
        leave(this::close);
    }

    /** Closes without asking. Unsaved edits stay in the journal. */
    public void close() {
        Placement.remember(stage, settings, "window");
        SoundSettings.remember(audio, settings);
        clear();
        settings.save();
        audio.close();
        Window.getWindows().removeListener(newWindows);
        stage.close();
    }

    void playFile(Container cart) {
        if (project != null) {
            CartFiles.play(cart, project.project().getValue().profile(), notices, project.deck()::insert);
            return;
        }
        clear();
        DeckSession session = new DeckSession(audio, Platform::runLater);
        DeckDock dock = new DeckDock(session, new SimpleStringProperty(""), settings, keyboard);
        Background background = new Background(mishaps::report);
        TesterActions tester = new TesterActions(
                session, stage, background, news -> notices.show("runs", news, notices.dismissal("runs")));
        closeView = () -> {
            background.close();
            session.close();
        };
        frame.setCenter(dock);
        showPlainMenus(
                Stream.concat(tester.all().stream(), Stream.of(remapAction())).toList());
        CartFiles.play(cart, DeviceProfile.DEFAULT, notices, image -> session.start(image, Launch.DEFAULT, List.of()));
        dock.focus();
    }

    void closeProject() {
        leave(() -> {
            settings.put("reopen", false);
            showWelcome();
        });
    }

    Path starterFolder() {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> projectsFolder.resolve(number == 1 ? "starter" : "starter-" + number))
                .filter(folder -> !Files.exists(folder))
                .findFirst()
                .orElseThrow();
    }

    void openStarter() {
        create(starterFolder(), Starter::copyTo);
    }

    private void newProject() {
        new NewProjectSheet(projectsFolder).ask(stage, this::create);
    }

    private void create(Path folder, Consumer<Path> maker) {
        leave(() -> load(() -> {
            maker.accept(folder);
            return OpenProject.open(folder);
        }));
    }

    private void leave(Runnable next) {
        if (project == null) {
            next.run();
        } else {
            project.saving().beforeLeaving(next);
        }
    }

    private void clear() {
        closeView.run();
        closeView = () -> {};
        project = null;
        notices.clearAll();
        tools.getChildren().clear();
        stage.setFullScreen(false);
        stage.setTitle("Deckline Studio");
    }

    private void showPlainMenus(List<Action> deckActions) {
        menus.show(List.of(
                new Menus.Spec(
                        "File",
                        Menus.Group.of(startActions),
                        recentGroup(),
                        Menus.Group.of(settingsAction(), quitAction())),
                new Menus.Spec("View", Menus.Group.of(themeAction())),
                new Menus.Spec("Deck", Menus.Group.of(deckActions)),
                helpMenu(() -> ManualWindow.FIRST_PAGE)));
    }

    List<Action> startActions() {
        return startActions;
    }

    Menus.Group recentGroup() {
        return new Menus.Group(
                "Open recent",
                recent().list().stream()
                        .map(folder -> Action.of(folder.toString(), () -> open(folder)))
                        .toList());
    }

    Action quitAction() {
        return Action.of("Quit", this::quit).shortcut("Shortcut+Q");
    }

    Action settingsAction() {
        return Action.of("Settings…", () -> SettingsSheet.show(stage, keyboard)).shortcut("Shortcut+Comma");
    }

    Action remapAction() {
        return Action.of("Remap the keys…", settingsAction().body());
    }

    /** A pop-up gets its keys from the window that owns it. */
    private void serveWindows() {
        Window.getWindows().stream().filter(Stage.class::isInstance).forEach(keyboard::serve);
    }

    Action themeAction() {
        return Action.of(
                "Switch between dark and light", () -> theme.set(theme.get() == Theme.DARK ? Theme.LIGHT : Theme.DARK));
    }

    Menus.Spec helpMenu(Supplier<String> pageForHere) {
        return new Menus.Spec(
                "Help",
                Menus.Group.of(Action.of("Help on this editor", () -> help(pageForHere.get()))
                        .shortcut("F1")),
                Menus.Group.of(ManualWindow.contents().stream()
                        .map(page -> Action.of(page.title(), () -> help(page.name())))
                        .toList()));
    }

    private void help(String page) {
        if (manual == null) {
            manual = new ManualWindow(stage, browser);
        }
        manual.show(page);
    }

    void openOutside(Path file) {
        browser.accept(file.toUri().toString());
    }

    RecentProjects recent() {
        return new RecentProjects(settings);
    }

    Chrome chrome() {
        return new Chrome(stage, root, menus, tools, notices, mishaps, settings, keyboard, builder, audio);
    }
}
