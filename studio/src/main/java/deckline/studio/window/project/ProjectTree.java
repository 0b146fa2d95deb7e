package deckline.studio.window.project;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.content.game.GameFile;
import deckline.content.game.Originals;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import deckline.studio.window.project.GameBranches.Folder;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The project's assets by kind. A click opens one, and with Ctrl or Shift selects more. Enter opens them, and moves the keyboard to the editor. */
public final class ProjectTree extends TreeView<Object> {
    private static final int INDENT = 9;

    /** Enter opens the selected assets, but not hundreds of them. */
    private static final int MOST_OPENED = 20;

    private record Entry(AssetRef ref, String title) {}

    private final ProjectModel model;
    private final Workbench bench;
    private final Consumer<AssetRef> show;
    private final Map<Object, TreeItem<Object>> items = new HashMap<>();
    private final Set<Line> lines = Collections.newSetFromMap(new WeakHashMap<>());
    private Map<String, Boolean> errorsByFile = Map.of();
    private Project listed = Project.empty();

    public ProjectTree(ProjectModel model, Workbench bench, Consumer<AssetRef> show) {
        super(new TreeItem<>());
        this.model = model;
        this.bench = bench;
        this.show = show;
        setId("project-tree");
        setAccessibleText("Project");
        setShowRoot(false);
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        setFixedCellSize(24);
        setCellFactory(tree -> new Line());
        ProjectModel.kindsInOrder().forEach(kind -> getRoot().getChildren().add(item(kind)));
        item(AssetKind.of(Cart.class)).setExpanded(true);
        getRoot().getChildren().add(item(ProjectSettings.REF));
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                selected().stream().limit(MOST_OPENED).forEach(ref -> bench.open(ref, ""));
            }
        });
        model.watch(this::list);
        // Cells that outlive a change of theme all show the same arrow, whether or not they are expanded.
        bench.theme().when(sceneProperty().isNotNull()).addListener((theme, before, now) -> refresh());
        bench.problems().addListener((value, before, problems) -> {
            errorsByFile =
                    problems.stream().collect(Collectors.toMap(Problem::file, Problem::isError, Boolean::logicalOr));
            lines.forEach(Line::describe);
        });
        bench.active().addListener((value, before, now) -> now.ifPresent(this::follow));
    }

    /** From the top down. */
    public List<AssetRef> selected() {
        return getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .map(TreeItem::getValue)
                .filter(AssetRef.class::isInstance)
                .map(AssetRef.class::cast)
                .toList();
    }

    /** Selects these assets and no others, opening their branches if need be. */
    public void select(List<AssetRef> refs) {
        List<TreeItem<Object>> chosen =
                refs.stream().map(items::get).filter(Objects::nonNull).toList();
        chosen.forEach(item -> Stream.iterate(item.getParent(), Objects::nonNull, TreeItem::getParent)
                .forEach(branch -> branch.setExpanded(true)));
        int[] rows =
                chosen.stream().mapToInt(this::getRow).filter(row -> row >= 0).toArray();
        getSelectionModel().clearSelection();
        if (rows.length > 0) {
            getSelectionModel().selectIndices(rows[0], rows);
        }
    }

    /** Every asset of the branch that the selection is in. */
    public void selectBranch() {
        TreeItem<Object> item = getSelectionModel().getSelectedItem();
        if (item != null) {
            select((item.getValue() instanceof AssetRef ? item.getParent() : item)
                    .getChildren().stream()
                            .map(TreeItem::getValue)
                            .filter(AssetRef.class::isInstance)
                            .map(AssetRef.class::cast)
                            .toList());
        }
    }

    /** What can be made at the selected asset, folder or heading. */
    public List<Action> offers() {
        Object value = selectedValue();
        if (value instanceof AssetRef ref && isGames(ref.kind())) {
            List<Folder> above = GameBranches.above(ref);
            Action customise = Action.of("Customise", () -> {
                bench.edit(
                        "Customise " + GameFile.fileOf(ref),
                        null,
                        project -> Originals.eject(project, GameFile.gameOf(ref), List.of(GameFile.fileOf(ref))));
                bench.open(ref, "");
            });
            return model.has(ref)
                    ? List.of(maker(above.get(above.size() - 1)))
                    : List.of(customise, maker(above.get(above.size() - 1)));
        } else if (value instanceof AssetRef ref) {
            return ref.equals(ProjectSettings.REF) ? List.of() : List.of(maker(ref.kind()));
        }
        return value == null ? List.of() : List.of(maker(value));
    }

    /** @param place a kind or a folder */
    private Action maker(Object place) {
        if (place instanceof Folder folder) {
            return Action.of("New Lisp file…", () -> new GameSheets(bench).newFile(folder.game(), folder.path()));
        }
        AssetKind<?> kind = (AssetKind<?>) place;
        return isGames(kind)
                ? Action.of("New game…", new GameSheets(bench)::newGame)
                : Action.of("New " + kind.noun() + "…", () -> bench.create(kind));
    }

    private static boolean isGames(AssetKind<?> kind) {
        return kind.type() == GameFile.class;
    }

    private @Nullable Object selectedValue() {
        TreeItem<Object> item = getSelectionModel().getSelectedItem();
        return item == null ? null : item.getValue();
    }

    private TreeItem<Object> item(Object value) {
        return items.computeIfAbsent(value, key -> key instanceof Folder folder ? branch(folder) : new TreeItem<>(key));
    }

    private TreeItem<Object> branch(Folder folder) {
        TreeItem<Object> branch = new TreeItem<>(folder) {
            @Override
            public boolean isLeaf() {
                return false;
            }
        };
        branch.expandedProperty().addListener((expanded, before, now) -> fill(branch));
        return branch;
    }

    private void fill(TreeItem<Object> branch) {
        if (branch.isExpanded() && branch.getValue() instanceof Folder folder) {
            setChildren(branch, GameBranches.children(model.now(), folder));
        }
    }

    private void setChildren(TreeItem<Object> parent, List<?> values) {
        List<TreeItem<Object>> children = values.stream().map(this::item).toList();
        if (!parent.getChildren().equals(children)) {
            parent.getChildren().setAll(children);
        }
        children.forEach(this::fill);
    }

    private void follow(AssetRef ref) {
        if (isGames(ref.kind())) {
            GameBranches.above(ref).forEach(folder -> item(folder).setExpanded(true));
        }
        TreeItem<Object> item = items.get(ref);
        if (item != null) {
            select(List.of(ref));
            if (getHeight() > 0 && lines.stream().noneMatch(line -> line.isVisible() && ref.equals(line.getItem()))) {
                scrollTo(Math.max(0, getRow(item) - (int) (getHeight() / getFixedCellSize() / 2)));
            }
        }
    }

    private void list() {
        Project before = listed;
        listed = model.now();
        if (namesDiffer(before, listed)) {
            List<Entry> entries =
                    listed.refs().map(ref -> new Entry(ref, model.title(ref))).toList();
            List<AssetRef> chosen = selected();
            items.keySet()
                    .removeIf(key ->
                            key instanceof AssetRef ref && !ref.equals(ProjectSettings.REF) && !model.shows(ref));
            for (AssetKind<?> kind : AssetKind.all()) {
                setChildren(
                        item(kind),
                        isGames(kind)
                                ? GameBranches.games(listed)
                                : entries.stream()
                                        .filter(entry -> entry.ref().kind().equals(kind))
                                        .sorted(Comparator.comparing(Entry::title, String.CASE_INSENSITIVE_ORDER))
                                        .map(Entry::ref)
                                        .toList());
            }
            if (!chosen.isEmpty()) {
                select(chosen);
            }
        }
        lines.forEach(Line::describe);
    }

    private static boolean namesDiffer(Project before, Project now) {
        return !now.broken().keySet().equals(before.broken().keySet())
                || now.changedSince(before).stream()
                        .anyMatch(ref -> !before.find(ref)
                                .map(Asset::name)
                                .equals(now.find(ref).map(Asset::name)));
    }

    private final class Line extends TreeCell<Object> {
        private String mark = "";

        Line() {
            lines.add(this);
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY
                        && !event.isShiftDown()
                        && !event.isShortcutDown()
                        && getItem() instanceof AssetRef ref) {
                    show.accept(ref);
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Object value, boolean empty) {
            super.updateItem(value, empty);
            describe();
        }

        void describe() {
            pseudoClassStateChanged(PseudoClass.getPseudoClass("kind"), getItem() instanceof AssetKind);
            boolean stock = getItem() instanceof AssetRef ref && !ref.equals(ProjectSettings.REF) && !model.has(ref);
            pseudoClassStateChanged(PseudoClass.getPseudoClass("stock"), stock);
            indent();
            if (getItem() instanceof AssetRef ref) {
                Boolean error = errorsByFile.get(ref.path());
                setText((model.dirty().contains(ref) ? "• " : "") + model.title(ref));
                mark(
                        ref.kind().key() + error + stock,
                        () -> error == null
                                ? Controls.icon(stock ? Feather.LOCK : model.icon(ref.kind()))
                                : Controls.severity(error));
                Controls.explain(this, ref.path() + (stock ? ", a stock file" : ""));
            } else if (getItem() instanceof AssetKind<?> kind) {
                setText((isGames(kind) ? "Game" : kind.label()) + "s  "
                        + item(kind).getChildren().size());
                mark(kind.key(), () -> adder(kind));
                Controls.explain(this, kind.folder() + "/");
            } else if (getItem() instanceof Folder folder) {
                Optional<Boolean> error = errorsByFile.entrySet().stream()
                        .filter(file -> folder.holds(file.getKey()))
                        .map(Map.Entry::getValue)
                        .reduce(Boolean::logicalOr);
                setText(folder.name());
                mark(
                        "folder" + error,
                        () -> error.map(Controls::severity).orElseGet(() -> Controls.icon(Feather.FOLDER)));
                Controls.explain(
                        this, GameFile.ref(folder.game(), folder.path()).path());
            } else {
                setText(null);
                mark("", () -> null);
            }
        }

        /** The tree is narrow, so only what lies in a game's folders is set in. */
        private void indent() {
            int depth = getTreeItem() == null ? 0 : Math.max(0, getTreeItemLevel(getTreeItem()) - 2);
            setStyle(depth == 0 ? "" : "-fx-padding: 0 4 0 " + (4 + INDENT * depth));
        }

        private Node adder(AssetKind<?> kind) {
            Button button = maker(kind).icon(Feather.PLUS).iconButton();
            button.setId("new-" + kind.key());
            button.setFocusTraversable(false);
            return button;
        }

        private void mark(String key, Supplier<@Nullable Node> graphic) {
            if (!key.equals(mark)) {
                mark = key;
                setGraphic(graphic.get());
            }
        }
    }
}
