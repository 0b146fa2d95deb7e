package deckline.studio.window.project;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Problem;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.editor.OpenEditor;
import deckline.editors.kit.look.Controls;
import deckline.editors.kit.look.Views;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The open editors. Each is made when its tab first comes to the front, and a failure in one leaves the rest alone. */
public final class EditorTabs extends VBox {
    private final ProjectModel model;
    private final Workbench bench;
    private final TabPane strip = Controls.styled(new TabPane(), "strip");
    private final StackPane body = new StackPane();
    private final Map<AssetRef, OpenEditor> editors = new HashMap<>();
    private final ObjectProperty<Optional<AssetRef>> active = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<OpenEditor>> front = new SimpleObjectProperty<>(Optional.empty());
    private final Function<Optional<AssetRef>, Node> standIn;
    private final Consumer<OpenEditor> onClose;
    private @Nullable Node shownStandIn;
    private @Nullable Problem shownBreakage;

    /** The stand-in is what shows for an asset that has no working editor, or for no asset. */
    public EditorTabs(
            ProjectModel model,
            Workbench bench,
            Function<Optional<AssetRef>, Node> standIn,
            Consumer<OpenEditor> onClose) {
        this.model = model;
        this.bench = bench;
        this.standIn = standIn;
        this.onClose = onClose;
        strip.setId("editor-tabs");
        strip.setAccessibleText("Open editors");
        strip.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        strip.setTabDragPolicy(TabPane.TabDragPolicy.REORDER);
        strip.setTabMaxWidth(260);
        strip.getSelectionModel().selectedItemProperty().addListener((value, before, now) -> bringForward());
        body.setId("editor-body");
        body.setMinSize(0, 0);
        body.setPrefSize(0, 0);
        VBox.setVgrow(body, Priority.ALWAYS);
        getChildren().addAll(strip, body);
        model.watch(this::followProject);
    }

    public ObservableValue<Optional<AssetRef>> active() {
        return active;
    }

    public ObservableValue<Optional<OpenEditor>> front() {
        return front;
    }

    public List<AssetRef> refs() {
        return strip.getTabs().stream().map(EditorTabs::ref).toList();
    }

    /** Brings back an earlier session's tabs. Only the one in front gets an editor. */
    public void restore(List<AssetRef> refs, Optional<AssetRef> inFront) {
        inFront.ifPresent(this::show);
        for (int index = 0; index < refs.size(); index++) {
            if (!refs().contains(refs.get(index))) {
                strip.getTabs().add(index, tab(refs.get(index)));
            }
        }
        bringForward();
    }

    public void show(AssetRef ref) {
        if (!refs().contains(ref)) {
            strip.getTabs().add(tab(ref));
        }
        strip.getSelectionModel().select(refs().indexOf(ref));
    }

    public void step(int by) {
        if (!refs().isEmpty()) {
            strip.getSelectionModel()
                    .select(Math.floorMod(strip.getSelectionModel().getSelectedIndex() + by, refs().size()));
        }
    }

    public void close(AssetRef ref) {
        strip.getTabs().removeIf(tab -> ref(tab).equals(ref));
        discard(ref);
    }

    /** Ends every editor, without bringing another forward. */
    public void dispose() {
        List.copyOf(editors.keySet()).forEach(this::discard);
    }

    private static AssetRef ref(Tab tab) {
        return (AssetRef) tab.getUserData();
    }

    private Tab tab(AssetRef ref) {
        Tab tab = new Tab(label(ref));
        tab.setUserData(ref);
        tab.setGraphic(Controls.icon(model.icon(ref.kind())));
        tab.setOnClosed(event -> discard(ref));
        return tab;
    }

    private String label(AssetRef ref) {
        return (model.dirty().contains(ref) ? "• " : "") + model.title(ref);
    }

    private void discard(AssetRef ref) {
        OpenEditor editor = editors.remove(ref);
        if (editor != null) {
            body.getChildren().remove(editor.view());
            onClose.accept(editor);
            editor.close();
        }
    }

    private void followProject() {
        refs().stream().filter(ref -> !model.shows(ref)).forEach(this::close);
        model.now().broken().keySet().forEach(this::discard);
        strip.getTabs().forEach(tab -> tab.setText(label(ref(tab))));
        if (!Objects.equals(shownBreakage, active.get().map(model::breakage).orElse(null))) {
            bringForward();
        }
    }

    private void bringForward() {
        Optional<AssetRef> ref =
                Optional.ofNullable(strip.getSelectionModel().getSelectedItem()).map(EditorTabs::ref);
        Optional<OpenEditor> editor = ref.flatMap(this::editorOf);
        boolean hadKeys = Views.hasKeyboard(body);
        for (OpenEditor each : editors.values()) {
            if (!editor.equals(Optional.of(each))) {
                reveal(each, false);
            }
        }
        body.getChildren().remove(shownStandIn);
        shownBreakage = ref.map(model::breakage).orElse(null);
        shownStandIn = editor.isEmpty() ? standIn.apply(ref) : null;
        if (shownStandIn != null) {
            body.getChildren().add(shownStandIn);
        }
        editor.ifPresent(each -> reveal(each, true));
        active.set(ref);
        front.set(editor);
        editor.filter(each -> hadKeys).ifPresent(OpenEditor::focus);
    }

    private static void reveal(OpenEditor editor, boolean shown) {
        editor.view().setVisible(shown);
        editor.view().setManaged(shown);
        editor.setShowing(shown);
    }

    private Optional<OpenEditor> editorOf(AssetRef ref) {
        if (!editors.containsKey(ref) && model.shows(ref) && model.breakage(ref) == null) {
            try {
                model.editorKind(ref.kind()).ifPresent(kind -> {
                    OpenEditor editor = new OpenEditor(kind, bench, ref);
                    editors.put(ref, editor);
                    body.getChildren().add(editor.view());
                });
            } catch (RuntimeException | LinkageError failure) {
                Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), failure);
            }
        }
        return Optional.ofNullable(editors.get(ref));
    }
}
