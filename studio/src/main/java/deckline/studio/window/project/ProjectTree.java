package deckline.studio.window.project;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetKind;
import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.cart.Cart;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Controls;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The project's assets by kind. A click opens one; Enter opens it and moves the keyboard to its editor. */
public final class ProjectTree extends TreeView<Object> {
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
        setFixedCellSize(24);
        setCellFactory(tree -> new Line());
        ProjectModel.kindsInOrder().forEach(kind -> getRoot().getChildren().add(item(kind)));
        item(AssetKind.of(Cart.class)).setExpanded(true);
        getRoot().getChildren().add(item(ProjectSettings.REF));
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                selected().ifPresent(ref -> bench.open(ref, ""));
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
        bench.active().addListener((value, before, now) -> now.ifPresent(this::select));
    }

    public Optional<AssetRef> selected() {
        return selectedValue() instanceof AssetRef ref ? Optional.of(ref) : Optional.empty();
    }

    /** The kind of the selected asset or heading. */
    public Optional<AssetKind<?>> selectedKind() {
        return selectedValue() instanceof AssetKind<?> kind
                ? Optional.of(kind)
                : selected().filter(ref -> !ref.equals(ProjectSettings.REF)).map(AssetRef::kind);
    }

    private @Nullable Object selectedValue() {
        TreeItem<Object> item = getSelectionModel().getSelectedItem();
        return item == null ? null : item.getValue();
    }

    private TreeItem<Object> item(Object value) {
        return items.computeIfAbsent(value, key -> new TreeItem<>(key));
    }

    private void select(AssetRef ref) {
        TreeItem<Object> item = items.get(ref);
        if (item != null) {
            getSelectionModel().select(item);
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
            Optional<AssetRef> chosen = selected();
            items.keySet()
                    .removeIf(
                            key -> key instanceof AssetRef ref && !ref.equals(ProjectSettings.REF) && !model.has(ref));
            for (AssetKind<?> kind : AssetKind.all()) {
                List<TreeItem<Object>> children = entries.stream()
                        .filter(entry -> entry.ref().kind().equals(kind))
                        .sorted(Comparator.comparing(Entry::title, String.CASE_INSENSITIVE_ORDER))
                        .map(entry -> item(entry.ref()))
                        .toList();
                if (!item(kind).getChildren().equals(children)) {
                    item(kind).getChildren().setAll(children);
                }
            }
            chosen.map(items::get).ifPresent(getSelectionModel()::select);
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
                if (event.getButton() == MouseButton.PRIMARY && getItem() instanceof AssetRef ref) {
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
            if (getItem() instanceof AssetRef ref) {
                Boolean error = errorsByFile.get(ref.path());
                setText((model.dirty().contains(ref) ? "• " : "") + model.title(ref));
                mark(
                        ref.kind().key() + error,
                        () -> error == null ? Controls.icon(model.icon(ref.kind())) : Controls.severity(error));
                Controls.explain(this, ref.path());
            } else if (getItem() instanceof AssetKind<?> kind) {
                setText(kind.label() + "s  " + item(kind).getChildren().size());
                mark(kind.key(), () -> adder(kind));
                Controls.explain(this, kind.folder() + "/");
            } else {
                setText(null);
                mark("", () -> null);
            }
        }

        private Node adder(AssetKind<?> kind) {
            Button button = Action.of("New " + kind.noun() + "…", () -> bench.create(kind))
                    .icon(Feather.PLUS)
                    .iconButton();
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
