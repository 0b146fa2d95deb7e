package deckline.editors.kit.editor;

import deckline.content.asset.Asset;
import deckline.content.asset.AssetRef;
import deckline.content.json.BadInputException;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.bench.Workbench;
import deckline.editors.kit.look.Action;
import deckline.editors.kit.look.Views;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** An editor with its context, as a tab holds it: the side of an editor that faces the window. */
public final class OpenEditor {
    private final EditorContext<?> context;
    private final Editor editor;
    private final StackPane view;
    private final List<Action> actions;
    private final List<Panel> panels;

    public <T extends Asset> OpenEditor(EditorKind<T> kind, Workbench bench, AssetRef ref) {
        EditorContext<T> typed = new EditorContext<>(bench, ref, kind);
        context = typed;
        editor = kind.open(typed);
        Node content = editor.view();
        if (content instanceof Region region) {
            // In a small window a long tool bar is cut short, rather than pushing the inspector out of sight.
            region.setMinSize(0, 0);
        }
        view = new StackPane(content);
        view.setMinSize(0, 0);
        actions = editor.actions();
        panels = editor.panels();
        view.addEventHandler(KeyEvent.KEY_PRESSED, this::press);
        FocusKeeper.keepIn(view);
    }

    public Editor editor() {
        return editor;
    }

    public Region view() {
        return view;
    }

    public List<Action> actions() {
        return actions;
    }

    public List<Panel> panels() {
        return panels;
    }

    public void setShowing(boolean showing) {
        context.setShowing(showing);
    }

    public void reveal(String pointer) {
        editor.reveal(pointer);
        view.applyCss();
        view.layout();
        if (!context.fieldsInView().focus(pointer)) {
            focus();
        }
    }

    /** Gives the keyboard to the editor, unless it has it already. */
    public void focus() {
        if (!Views.hasKeyboard(view)) {
            editor.mainPart().orElseGet(this::firstPart).requestFocus();
        }
    }

    private Node firstPart() {
        view.applyCss();
        return Stream.of(".drawing", ".list-view")
                .flatMap(selector -> view.lookupAll(selector).stream())
                .filter(Node::isFocusTraversable)
                .findFirst()
                .orElse(view);
    }

    /** Returns whether anything was selected. */
    public boolean copy() {
        String text = editor.copyText();
        if (!text.isEmpty()) {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
        }
        return !text.isEmpty();
    }

    public void cut() {
        if (copy()) {
            editor.delete();
        }
    }

    public void paste() {
        try {
            editor.paste(
                    Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), ""));
        } catch (BadInputException refusal) {
            context.bench().say("Cannot paste: " + refusal.getMessage());
        }
    }

    public void close() {
        context.close();
        editor.close();
    }

    private void press(KeyEvent event) {
        if (event.getTarget() instanceof TextInputControl && !event.isShortcutDown()) {
            return;
        }
        for (Action action : actions) {
            if (action.shortcut() != null && action.shortcut().match(event)) {
                event.consume();
                action.run();
                return;
            }
        }
        if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE) {
            event.consume();
            editor.delete();
        }
    }
}
