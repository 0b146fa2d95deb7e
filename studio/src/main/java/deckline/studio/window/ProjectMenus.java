package deckline.studio.window;

import static java.util.Objects.requireNonNull;

import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.cart.Cart;
import deckline.content.game.GameFile;
import deckline.editors.kit.bench.Extension;
import deckline.editors.kit.bench.Playback;
import deckline.editors.kit.editor.EditorKind;
import deckline.editors.kit.editor.OpenEditor;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.engine.deck.Input;
import deckline.studio.window.deck.CartFiles;
import deckline.studio.window.deck.DeckDock;
import deckline.studio.window.find.Finder;
import deckline.studio.window.frame.Areas;
import deckline.studio.window.frame.BottomPanels;
import deckline.studio.window.frame.Menus.Group;
import deckline.studio.window.frame.Menus.Spec;
import deckline.studio.window.help.ManualWindow;
import deckline.studio.window.picker.Picker;
import deckline.studio.window.project.AssetActions;
import deckline.studio.window.project.EditorTabs;
import deckline.studio.window.project.GameSheets;
import deckline.studio.window.project.ProblemsPanel;
import deckline.studio.window.project.ProjectModel;
import deckline.studio.window.project.ProjectTree;
import deckline.studio.window.safety.ChangesSheet;
import deckline.studio.window.safety.HistorySheet;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import org.kordamp.ikonli.feather.Feather;

/** Every action of an open project, arranged into menus, the top bar and the tree's context menu. */
final class ProjectMenus {
    record Parts(
            ProjectTree tree, EditorTabs tabs, BottomPanels panels, DeckDock dock, Areas areas, AssetActions assets) {}

    private final Studio studio;
    private final Chrome chrome;
    private final ProjectWindow bench;
    private final ProjectModel model;
    private final Parts parts;
    private final AssetActions assets;
    private final EditActions edits;
    private final Finder finder;
    private final Map<Extension.Place, List<Action>> added = new EnumMap<>(Extension.Place.class);
    private final List<Group> file;
    private final List<Group> cart;
    private final List<Group> deck;
    private final Spec edit;
    private final Spec view;
    private final Spec help;
    private final Action save;
    private final Action palette;
    private final Action playOrEdit = Action.of("Switch between editing and playing", this::playOrEdit)
            .icon(Feather.MONITOR)
            .shortcut("F6");

    ProjectMenus(Studio studio, ProjectWindow bench, ProjectModel model, Parts parts) {
        this.studio = studio;
        this.bench = bench;
        this.model = model;
        this.parts = parts;
        chrome = studio.chrome();
        assets = parts.assets();
        edits = new EditActions(model, bench, parts.tree(), parts.tabs(), assets, chrome.menus());
        finder = new Finder(model, bench, chrome.overlay());
        save = Action.of("Save", bench.saving()::save).icon(Feather.SAVE).shortcut("Shortcut+S");
        palette = Action.of("Command palette…", this::showPalette)
                .icon(Feather.SEARCH)
                .shortcut("Shortcut+K");
        file = fileGroups();
        cart = List.of(Group.of(Action.of("Export…", () -> ExportSheet.show(bench, chrome.settings()))
                .icon(Feather.PACKAGE)
                .shortcut("Shortcut+E")));
        deck = deckGroups();
        edit = new Spec(
                "Edit", Group.of(edits.history()), Group.of(edits.selection()), Group.of(assetActions()), findGroup());
        view = viewMenu();
        help = studio.helpMenu(() -> bench.active()
                .getValue()
                .flatMap(ref -> model.editorKind(ref.kind()))
                .map(EditorKind::helpPage)
                .orElse(ManualWindow.FIRST_PAGE));
        parts.tabs().front().addListener((value, before, now) -> showMenus());
    }

    void add(Map<Extension.Place, List<Action>> actions) {
        actions.forEach((place, more) -> added.merge(
                place,
                more,
                (some, others) -> Stream.concat(some.stream(), others.stream()).toList()));
    }

    void showTools() {
        List<Node> tools = new ArrayList<>(List.of(Controls.styled(
                palette.button("Find or do anything   "
                        + requireNonNull(palette.shortcut()).getDisplayText()),
                "search")));
        Stream.of(edits.history(), List.of(save), parts.dock().placements())
                .flatMap(List::stream)
                .forEach(action -> tools.add(action.iconButton()));
        Button toggle = playOrEdit.button();
        toggle.setId("play-or-edit");
        toggle.textProperty()
                .bind(Bindings.when(
                                parts.areas().playing().or(parts.dock().mode().isEqualTo(DeckDock.Mode.ALONE)))
                        .then("Edit")
                        .otherwise("Deck"));
        toggle.setFocusTraversable(false);
        tools.add(toggle);
        // The way out to a card is the point of the studio, so the Cart actions that have both an icon and a key get
        // buttons.
        spec("Cart", cart, Extension.Place.CART).groups().stream()
                .flatMap(group -> group.actions().stream())
                .filter(action -> action.icon() != null && action.shortcut() != null)
                .forEach(action -> tools.add(action.button(action.label().split("[ …]", 2)[0])));
        chrome.tools().getChildren().setAll(tools);
    }

    /** Takes the keys, right clicks and dropped files that no menu item can. */
    void listenTo(Node view) {
        view.addEventFilter(KeyEvent.KEY_PRESSED, edits::filterKeys);
        parts.dock().onEscape(this::focusEditor);
        ProjectTree tree = parts.tree();
        tree.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.F2) {
                event.consume();
                assets.on(tree.selected(), event.getCode() == KeyCode.F2 ? assets::rename : assets::delete);
            }
        });
        tree.setOnContextMenuRequested(event -> {
            Stream<Action> make = tree.offers().stream();
            new ContextMenu(Stream.concat(make, assetActions().stream())
                            .map(Action::menuItem)
                            .toArray(MenuItem[]::new))
                    .show(bench.window(), event.getScreenX(), event.getScreenY());
        });
        view.setOnDragOver(event -> event.acceptTransferModes(
                event.getDragboard().hasFiles() ? new TransferMode[] {TransferMode.COPY} : TransferMode.NONE));
        view.setOnDragDropped(event -> {
            List<Path> files =
                    event.getDragboard().getFiles().stream().map(File::toPath).toList();
            event.setDropCompleted(!files.isEmpty());
            if (files.size() == 1 && CartFiles.isCart(files.get(0))) {
                studio.open(files.get(0));
            } else if (!files.isEmpty()) {
                assets.importFiles(files);
            }
        });
    }

    void showMenus() {
        // The cart editor's own menu must not share a name with the Cart menu.
        String kind = bench.active()
                .getValue()
                .map(ref -> ref.kind().type() == Cart.class
                        ? "Missions"
                        : ref.kind().type() == GameFile.class
                                ? "Code"
                                : ref.kind().label())
                .orElse("");
        Spec editor = new Spec(
                kind,
                Group.bySubmenu(
                        parts.tabs().front().getValue().map(OpenEditor::actions).orElse(List.of())));
        chrome.menus()
                .show(List.of(
                        spec("File", file, Extension.Place.FILE),
                        edit,
                        view,
                        editor,
                        spec("Cart", cart, Extension.Place.CART),
                        spec("Deck", deck, Extension.Place.DECK),
                        help));
    }

    /** Extensions' actions follow the first group, but in the File menu they come just before the last. */
    private Spec spec(String title, List<Group> own, Extension.Place place) {
        List<Group> groups = new ArrayList<>(own);
        groups.addAll(
                place == Extension.Place.FILE ? groups.size() - 1 : 1,
                Group.bySubmenu(added.getOrDefault(place, List.of())));
        return new Spec(title, groups);
    }

    private List<Group> fileGroups() {
        List<Picker.Choice> makers = new ArrayList<>();
        for (AssetKind<?> kind : ProjectModel.kindsInOrder()) {
            if (kind.type() == GameFile.class) {
                makers.add(new Picker.Choice(
                        model.icon(kind), "Game", kind.folder() + "/", new GameSheets(bench)::newGame));
            }
            String label = kind.type() == GameFile.class ? "Lisp file" : kind.label();
            makers.add(new Picker.Choice(model.icon(kind), label, kind.folder() + "/", () -> bench.create(kind)));
        }
        Runnable pickKind = () -> Picker.among(chrome.overlay(), "New asset", makers);
        return List.of(
                new Group(
                        "New",
                        makers.stream()
                                .map(maker -> Action.of(maker.title() + "…", maker.body()))
                                .toList()),
                Group.of(
                        Action.of("New asset…", pickKind).shortcut("Shortcut+N"),
                        Action.of("Import…", assets::chooseImports).shortcut("Shortcut+I")),
                Group.of(studio.startActions()),
                studio.recentGroup(),
                Group.of(
                        save,
                        Action.of("Save the project elsewhere…", bench.saving()::saveElsewhere)
                                .shortcut("Shortcut+Shift+S"),
                        Action.of(
                                "Local history…",
                                () -> HistorySheet.show(
                                        model.files(), bench, bench.active().getValue())),
                        Action.of("What changed…", () -> new ChangesSheet(model.files(), bench).show())),
                Group.of(studio.settingsAction()),
                Group.of(
                        Action.of(
                                        "Close the tab",
                                        () -> bench.active().getValue().ifPresent(parts.tabs()::close))
                                .shortcut("Shortcut+W"),
                        Action.of(
                                "Close the other tabs",
                                () -> parts.tabs().refs().stream()
                                        .filter(ref ->
                                                !bench.active().getValue().equals(Optional.of(ref)))
                                        .forEach(parts.tabs()::close)),
                        Action.of("Close the project", studio::closeProject),
                        studio.quitAction()));
    }

    private List<Action> assetActions() {
        return List.of(
                onAsset("Rename the asset…", assets::rename).shortcut("F2"),
                onAsset("Duplicate the asset", assets::duplicate),
                onAsset("Delete the asset", assets::delete),
                onAsset("Put the mission on a cart…", assets::putOnCart),
                onAsset("Find the asset's uses", finder::findUses).shortcut("Shift+F12"));
    }

    private Action onAsset(String label, Consumer<List<AssetRef>> body) {
        return Action.of(label, () -> {
            boolean inTree = parts.tree().equals(parts.tree().getScene().getFocusOwner());
            assets.on(
                    inTree
                            ? parts.tree().selected()
                            : bench.active().getValue().stream().toList(),
                    body);
        });
    }

    private Group findGroup() {
        return Group.of(
                palette,
                Action.of("Go to an asset…", finder::goToAsset).shortcut("Shortcut+P"),
                Action.of("Search the project…", finder::search).shortcut("Shortcut+F"),
                Action.of("Replace in the project…", finder::replace).shortcut("Shortcut+Shift+H"));
    }

    private void showPalette() {
        Stream<Picker.Choice> panels = parts.panels().titles().stream()
                .map(title -> new Picker.Choice(null, "Panel: " + title, "", () -> bench.showPanel(title)));
        Picker.among(
                chrome.overlay(),
                "Run a command or go to an asset",
                Stream.of(chrome.menus().choices().stream(), panels, finder.assets().stream())
                        .flatMap(Function.identity())
                        .toList());
    }

    private Spec viewMenu() {
        Areas areas = parts.areas();
        return new Spec(
                "View",
                Group.of(
                        Action.of("Show or hide the tree", areas::toggleTree).shortcut("Shortcut+B"),
                        Action.of("Show or hide the deck", areas::toggleDeck).shortcut("Shortcut+Shift+B"),
                        Action.of("Show or hide the bottom panel", areas::toggleBottom)
                                .shortcut("Shortcut+J"),
                        Action.of("Enlarge or shrink the bottom panel", areas::toggleTallBottom)
                                .shortcut("Shortcut+Shift+J"),
                        Action.of("Reset the layout", () -> {
                            areas.reset();
                            parts.dock().mode().set(DeckDock.Mode.DOCKED);
                        }),
                        studio.themeAction()),
                Group.of(
                        Action.of("Go to the tree", () -> {
                                    areas.showTree(true);
                                    parts.tree().requestFocus();
                                })
                                .shortcut("Shortcut+1"),
                        Action.of("Go to the editor", this::focusEditor).shortcut("Shortcut+2"),
                        Action.of("Go to the deck", bench::keysToDeck).shortcut("Shortcut+3"),
                        Action.of("Go to the bottom panel", () -> {
                                    areas.showBottom(true);
                                    parts.panels().focus();
                                })
                                .shortcut("Shortcut+4"),
                        Action.of("Next tab", () -> parts.tabs().step(1)).shortcut("Shortcut+Page Down"),
                        Action.of("Previous tab", () -> parts.tabs().step(-1)).shortcut("Shortcut+Page Up")),
                Group.of(ProblemsPanel.actions(bench)));
    }

    private List<Group> deckGroups() {
        Playback playback = bench.deck();
        DeckDock dock = parts.dock();
        return List.of(
                Group.of(
                        playOrEdit,
                        Action.of("Restart", playback.session()::restart).shortcut("Shortcut+R"),
                        Action.of(
                                        "Play the cart from its mission board",
                                        () -> playback.request()
                                                .getValue()
                                                .ifPresent(run -> playback.play(new Playback.Request(
                                                        run.cartId(),
                                                        null,
                                                        run.launch().withMission(0),
                                                        List.of()))))
                                .when(playback.request().map(Optional::isPresent)),
                        Action.of(
                                "Pull the cart and put it back",
                                () -> playback.session().send(Input.Event.SWAP))),
                Group.of(
                        Action.of(
                                        "Follow the editor",
                                        () -> playback.following().set(true))
                                .when(playback.following().not()),
                        Action.of(
                                        "Stop following the editor",
                                        () -> playback.following().set(false))
                                .when(playback.following())),
                Group.of(dock.placements()),
                Group.of(studio.remapAction()));
    }

    private void playOrEdit() {
        boolean undocked = parts.dock().mode().get() == DeckDock.Mode.UNDOCKED;
        if (undocked
                ? parts.dock().hasKeys().getValue()
                : parts.areas().playing().get() || parts.dock().mode().get() == DeckDock.Mode.ALONE) {
            focusEditor();
        } else {
            bench.focusDeck();
        }
    }

    private void focusEditor() {
        parts.areas().playing().set(false);
        chrome.stage().requestFocus();
        bench.active().getValue().ifPresentOrElse(ref -> bench.open(ref, ""), () -> {
            parts.dock().mode().set(DeckDock.Mode.DOCKED);
            parts.tree().requestFocus();
        });
    }
}
