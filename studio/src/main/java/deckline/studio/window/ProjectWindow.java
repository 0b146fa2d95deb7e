package deckline.studio.window;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.Reference;
import deckline.content.cart.Cart;
import deckline.content.game.GameFile;
import deckline.content.workspace.OpenProject;
import deckline.editors.kit.bench.DeckFault;
import deckline.editors.kit.bench.Extension;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.editor.EditorKind;
import deckline.editors.kit.editor.Layout;
import deckline.editors.kit.editor.OpenEditor;
import deckline.editors.kit.job.Background;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Inspector;
import deckline.editors.kit.look.Theme;
import deckline.editors.replay.RunSaver;
import deckline.exporters.budget.Budget;
import deckline.exporters.check.Checker;
import deckline.preview.keys.Keyboard;
import deckline.preview.session.DeckSession;
import deckline.psg.output.AudioOut;
import deckline.studio.window.deck.DeckDock;
import deckline.studio.window.frame.Areas;
import deckline.studio.window.frame.BottomPanels;
import deckline.studio.window.frame.Frames;
import deckline.studio.window.frame.StatusBar;
import deckline.studio.window.project.AssetActions;
import deckline.studio.window.project.EditorTabs;
import deckline.studio.window.project.FileView;
import deckline.studio.window.project.GameSheets;
import deckline.studio.window.project.NewAsset;
import deckline.studio.window.project.ProblemList;
import deckline.studio.window.project.ProblemsPanel;
import deckline.studio.window.project.ProjectModel;
import deckline.studio.window.project.ProjectTree;
import deckline.studio.window.safety.FileNotices;
import deckline.studio.window.safety.HistorySheet;
import deckline.studio.window.safety.Saving;
import deckline.studio.window.settings.Settings;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Puts one project's parts together, and is the workbench that its editors see. */
public final class ProjectWindow implements Workbench {
    private final Studio studio;
    private final Chrome chrome;
    private final ProjectModel model;
    private final Background background;
    private final ProblemList problems;
    private final ObjectProperty<List<Budget>> budgets = new SimpleObjectProperty<>(List.of());
    private final Checker checker;
    private final Playback playback;
    private final EditorTabs tabs;
    private final BottomPanels panels;
    private final DeckDock dock;
    private final Areas areas;
    private final StatusBar status;
    private final Saving saving;
    private final AssetActions assets;
    private final ProjectMenus menus;
    private final String memoryKey;
    private final CompletableFuture<Void> firstFrame = new CompletableFuture<>();
    private boolean closed;

    ProjectWindow(Studio studio, OpenProject files) {
        this.studio = studio;
        chrome = studio.chrome();
        memoryKey = "project." + files.folder().toAbsolutePath().normalize();
        model = new ProjectModel(files);
        background = new Background(chrome.mishaps()::report);
        background.holdUntil(firstFrame);
        problems = new ProblemList(model, background);
        checker = new Checker(chrome.builder());
        playback = new Playback(
                model.project(), chrome.builder(), new DeckSession(chrome.audio(), Platform::runLater), background);
        chrome.settings().keep("deck.follows", playback.following());
        panels = new BottomPanels(ProblemsPanel.of(this), chrome.settings().text("bottom.panel", ""));
        tabs = new EditorTabs(model, this, this::standIn, editor -> panels.forget(editor.panels()));
        ProjectTree tree = new ProjectTree(model, this, tabs::show);
        dock = new DeckDock(playback.session(), playback.holdUp(), chrome.settings(), chrome.keyboard());
        areas = new Areas(tree, tabs, panels, dock, chrome.settings());
        status = new StatusBar(background.running(), dock.hasKeys());
        FileNotices fileNotices = new FileNotices(files, this, chrome.notices());
        saving = new Saving(
                files, this, chrome.notices(), fileNotices, folder -> studio.load(() -> OpenProject.open(folder)));
        assets = new AssetActions(model, this, tree::select);
        menus = new ProjectMenus(studio, this, model, new ProjectMenus.Parts(tree, tabs, panels, dock, areas, assets));
        model.watch(() -> {
            if (!closed) {
                fileNotices.update();
                chrome.stage()
                        .setTitle(model.now().settings().name() + (model.dirty().isEmpty() ? "" : " •")
                                + " – Deckline Studio");
            }
        });
        problems.all().addListener((value, before, now) -> panels.setBadge(ProblemsPanel.badge(now)));
        playback.fault()
                .addListener((value, before, fault) -> problems.report(
                        playback, fault.map(DeckFault::problem).stream().toList()));
        dock.mode().addListener((value, before, mode) -> {
            areas.placeDeck(mode == DeckDock.Mode.ALONE, mode == DeckDock.Mode.UNDOCKED);
            if (mode != DeckDock.Mode.DOCKED || areas.playing().get()) {
                dock.focus();
            } else {
                tabs.front().getValue().ifPresent(OpenEditor::focus);
            }
        });
        tabs.active()
                .addListener((value, before, now) -> now.map(AssetRef::kind).ifPresent(this::arrangeFor));
        tabs.active().addListener((value, before, now) -> now.ifPresent(ref -> playback.follow(ref, List.of())));
        tabs.front()
                .addListener((value, before, now) ->
                        panels.setEditorPanels(now.map(OpenEditor::panels).orElse(List.of())));
    }

    private void arrangeFor(AssetKind<?> kind) {
        areas.arrangeFor(
                kind.folder(), model.editorKind(kind).map(EditorKind::layout).orElse(Layout.BESIDE_DECK));
    }

    Node view() {
        BorderPane view = new BorderPane(areas, null, null, status, null);
        menus.listenTo(view);
        return view;
    }

    /** Opens the tabs, and leaves everything that the first frame does not need until after it. */
    void start() {
        List<AssetRef> remembered = remembered(".tabs");
        Optional<AssetRef> inFront = remembered(".front").stream().findFirst();
        boolean firstVisit = !chrome.settings().flag(memoryKey + ".seen", false);
        tabs.restore(remembered, firstVisit ? firstMission() : inFront);
        tabs.front().getValue().ifPresent(OpenEditor::focus);
        menus.showMenus();
        Runnable showFields = chrome.stage().isShowing() ? () -> {} : Inspector.holdBack(tabs);
        inLaterFrames(List.of(showFields, this::startDeck, this::addExtensions, this::startPanels));
    }

    /** A step a frame, so that keys and clicks are answered in between. */
    private void inLaterFrames(List<Runnable> steps) {
        Frames.afterNext(() -> {
            if (!closed && !steps.isEmpty()) {
                inLaterFrames(steps.subList(1, steps.size()));
                steps.get(0).run();
            }
        });
    }

    private void startDeck() {
        firstFrame.complete(null);
        dock.fill().addToTimeline(RunSaver.action(this).iconButton());
        dock.fill().setOnSmallScreenClicked(this::focusDeck);
        if (chrome.settings().choice("deck.mode", DeckDock.Mode.DOCKED) == DeckDock.Mode.UNDOCKED) {
            dock.mode().set(DeckDock.Mode.UNDOCKED);
        }
    }

    private void addExtensions() {
        List<Extension> extensions = ServiceLoader.load(Extension.class).stream()
                .sorted(Comparator.comparing(provider -> provider.type().getName()))
                .map(ServiceLoader.Provider::get)
                .toList();
        for (Extension extension : extensions) {
            try {
                panels.add(extension.panels(this));
                status.add(extension.statusItems(this));
                menus.add(extension.actions(this));
                extension.intake(this).ifPresent(assets::addIntake);
            } catch (RuntimeException failure) {
                chrome.mishaps().report("Setting up a panel", failure);
            }
        }
        menus.showMenus();
        menus.showTools();
    }

    private void startPanels() {
        panels.start();
        problems.checkAll();
        remember();
        tabs.active().addListener((value, before, now) -> remember());
    }

    /** Written as the designer goes, so that the tabs come back after a crash too. */
    private void remember() {
        Settings settings = chrome.settings();
        settings.put(memoryKey + ".seen", true);
        settings.put(memoryKey + ".tabs", tabs.refs());
        settings.put(memoryKey + ".front", tabs.active().getValue().stream().toList());
        settings.put("bottom.panel", panels.wanted());
        settings.put("deck.mode", dock.mode().get());
        settings.saveSoon();
    }

    void close() {
        remember();
        closed = true;
        dock.close();
        tabs.dispose();
        background.close();
        playback.session().close();
        model.files().close();
    }

    public Saving saving() {
        return saving;
    }

    public OpenProject files() {
        return model.files();
    }

    /** As if the files had been dropped on the window. */
    public void importFiles(List<Path> files) {
        assets.importFiles(files);
    }

    /** Runs the menu action with this label, as the command palette would. */
    public void run(String label) {
        chrome.menus().choices().stream()
                .filter(choice -> choice.title().endsWith(": " + label))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no enabled action is called " + label))
                .body()
                .run();
    }

    private List<AssetRef> remembered(String suffix) {
        return chrome.settings().list(memoryKey + suffix).stream()
                .flatMap(path -> AssetRef.ofPath(path).stream())
                .filter(model::shows)
                .distinct()
                .toList();
    }

    private Optional<AssetRef> firstMission() {
        return model.now().all(Cart.class).keySet().stream()
                .flatMap(id -> model.now().references(AssetRef.of(Cart.class, id)).stream())
                .filter(reference -> reference.pointer().startsWith("/missions/"))
                .map(Reference::target)
                .filter(model::has)
                .findFirst();
    }

    private Node standIn(Optional<AssetRef> asset) {
        return asset.map(ref -> FileView.of(
                        model,
                        ref,
                        Action.of("Open in a text editor", () -> studio.openOutside(folder().resolve(ref.path()))),
                        Action.of("Local history…", () -> HistorySheet.show(files(), this, asset))))
                .orElseGet(() -> Controls.emptyState(
                        Feather.MOUSE_POINTER,
                        "Choose something in the tree to edit it, or make something new.",
                        Action.of("New asset…", () -> run("New asset…")).icon(Feather.PLUS)));
    }

    @Override
    public Path folder() {
        return files().folder();
    }

    @Override
    public ObservableValue<Project> project() {
        return model.project();
    }

    @Override
    public void edit(String label, @Nullable Object gesture, UnaryOperator<Project> change) {
        model.edit(label, gesture, change);
    }

    @Override
    public ObservableValue<List<Problem>> problems() {
        return problems.all();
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
        problems.report(source, found);
    }

    @Override
    public ObservableValue<Optional<AssetRef>> active() {
        return tabs.active();
    }

    @Override
    public void open(AssetRef asset, String pointer) {
        if (dock.mode().get() == DeckDock.Mode.ALONE) {
            dock.mode().set(DeckDock.Mode.DOCKED);
        }
        areas.showWork();
        if (!model.shows(asset)) {
            say("There is no " + asset.path());
        } else {
            tabs.show(asset);
            tabs.front().getValue().ifPresent(pointer.isEmpty() ? OpenEditor::focus : editor -> editor.reveal(pointer));
        }
    }

    @Override
    public void create(AssetKind<?> kind) {
        if (kind.type() == GameFile.class) {
            new GameSheets(this).newFile();
        } else {
            new NewAsset(this, kind).ask();
        }
    }

    @Override
    public void showPanel(String title) {
        areas.showBottom(true);
        panels.show(title);
    }

    @Override
    public void say(String message) {
        status.say(message);
    }

    @Override
    public Playback deck() {
        return playback;
    }

    @Override
    public void focusDeck() {
        areas.playing().set(dock.mode().get() != DeckDock.Mode.UNDOCKED);
        dock.focus();
    }

    @Override
    public void keysToDeck() {
        if (dock.isVisible()) {
            dock.focus();
        } else {
            focusDeck();
        }
    }

    @Override
    public Keyboard keyboard() {
        return chrome.keyboard();
    }

    @Override
    public AudioOut audio() {
        return chrome.audio();
    }

    @Override
    public Background background() {
        return background;
    }

    @Override
    public ObservableValue<Theme> theme() {
        return studio.theme();
    }

    @Override
    public Window window() {
        return chrome.stage();
    }
}
