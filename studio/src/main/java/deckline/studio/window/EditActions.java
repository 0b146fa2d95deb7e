package deckline.studio.window;

import deckline.content.asset.AssetRef;
import deckline.content.asset.Project;
import deckline.content.asset.ProjectSettings;
import deckline.content.workspace.OpenProject;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.editor.OpenEditor;
import deckline.editors.kit.field.FieldRow;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Typing;
import deckline.studio.window.frame.Menus;
import deckline.studio.window.project.AssetActions;
import deckline.studio.window.project.EditorTabs;
import deckline.studio.window.project.ProjectModel;
import deckline.studio.window.project.ProjectTree;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.feather.Feather;

/** The Edit menu. Its actions go to the tree's asset while the tree has the keyboard, and otherwise to the editor. */
final class EditActions {
    private final ProjectModel model;
    private final Workbench bench;
    private final ProjectTree tree;
    private final EditorTabs tabs;
    private final AssetActions assets;
    private final Action undo;
    private final Action redo;

    EditActions(
            ProjectModel model, Workbench bench, ProjectTree tree, EditorTabs tabs, AssetActions assets, Menus menus) {
        this.model = model;
        this.bench = bench;
        this.tree = tree;
        this.tabs = tabs;
        this.assets = assets;
        OpenProject files = model.files();
        undo = Action.of("Undo", () -> step("Undid", files.undoLabel(), files::undo))
                .icon(Feather.CORNER_UP_LEFT)
                .shortcut("Shortcut+Z")
                .when(model.whenever(open -> open.undoLabel().isPresent()));
        redo = Action.of("Redo", () -> step("Redid", files.redoLabel(), files::redo))
                .icon(Feather.CORNER_UP_RIGHT)
                .shortcut("Shortcut+Shift+Z")
                .when(model.whenever(open -> open.redoLabel().isPresent()));
        model.watch(() -> {
            menus.relabel(undo, "Undo " + files.undoLabel().orElse(""));
            menus.relabel(redo, "Redo " + files.redoLabel().orElse(""));
        });
    }

    List<Action> history() {
        return List.of(undo, redo);
    }

    List<Action> selection() {
        return List.of(
                either("Cut", onSelected(assets::cut), OpenEditor::cut).shortcut("Shortcut+X"),
                either(
                                "Copy",
                                onSelected(assets::copy),
                                editor -> bench.say(editor.copy() ? "Copied" : "Nothing is selected"))
                        .shortcut("Shortcut+C"),
                either("Paste", assets::paste, OpenEditor::paste).shortcut("Shortcut+V"),
                either(
                                "Duplicate",
                                onSelected(assets::duplicate),
                                open -> open.editor().duplicate())
                        .shortcut("Shortcut+D"),
                either(
                                "Delete",
                                onSelected(assets::delete),
                                open -> open.editor().delete())
                        .shortcut("Delete"),
                either("Select all", tree::selectBranch, open -> open.editor().selectAll())
                        .shortcut("Shortcut+A"));
    }

    /** A text field has an undo of its own, which would fight the project's over a field that edits as it is typed. */
    void filterKeys(KeyEvent event) {
        boolean ownUndo = event.getTarget() instanceof TextInputControl input
                && !input.getStyleClass().contains(FieldRow.BOUND);
        if (event.isShortcutDown() && event.getCode() == KeyCode.A && tree.equals(event.getTarget())) {
            // The tree would select its headings too, and every open branch.
            event.consume();
            tree.selectBranch();
        } else if (event.isShortcutDown()
                && !event.isAltDown()
                && !ownUndo
                && (event.getCode() == KeyCode.Z || event.getCode() == KeyCode.Y)) {
            event.consume();
            if (event.getCode() == KeyCode.Y || event.isShiftDown()) {
                redo.run();
            } else if (!(event.getTarget() instanceof Node target && Typing.abandon(target))) {
                undo.run();
            }
        }
    }

    /** Shows the asset that changed, so that nothing is undone out of sight. */
    private void step(String verb, Optional<String> label, Supplier<Set<AssetRef>> direction) {
        Project before = model.now();
        Set<AssetRef> changed = direction.get();
        if (tabs.active().getValue().filter(changed::contains).isEmpty()) {
            changed.stream()
                    .filter(ref -> model.shows(ref) && !ref.equals(ProjectSettings.REF))
                    .min(Comparator.comparing(ref -> before.find(ref).isPresent()))
                    .ifPresent(tabs::show);
        }
        bench.say(verb + ": " + label.orElse(""));
    }

    private Runnable onSelected(Consumer<List<AssetRef>> body) {
        return () -> assets.on(tree.selected(), body);
    }

    private Action either(String label, Runnable inTree, Consumer<OpenEditor> inEditor) {
        return Action.of(label, () -> {
            if (tree.equals(tree.getScene().getFocusOwner())) {
                inTree.run();
            } else {
                tabs.front().getValue().ifPresent(inEditor);
            }
        });
    }
}
