package deckline.editors.kit.editor;

import deckline.content.json.BadInputException;
import deckline.content.json.Json;
import deckline.editors.kit.bench.Panel;
import deckline.editors.kit.look.Action;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;

/**
 * The contents of one tab. An editor keeps no copy of its asset: it asks its context for an edit, and redraws when the
 * context's asset changes, which is also how undo and reloading reach it. The Edit menu and its keys call the
 * selection methods, unless a text field has the keyboard.
 */
public interface Editor {
    /** Asked for once. */
    Node view();

    /** What gets the keyboard when the editor does. By default it is the first drawing or list. */
    default Optional<Node> mainPart() {
        return Optional.empty();
    }

    /** Asked for once. They fill the editor's own menu, and appear in the command palette. */
    default List<Action> actions() {
        return List.of();
    }

    /** Asked for once. They are among the bottom panels while this editor is in front. */
    default List<Panel> panels() {
        return List.of();
    }

    /** Selects the thing at or around a JSON pointer. If a field for it is then in view, that field gets the focus. */
    default void reveal(String pointer) {}

    /** The selected records, which go to the clipboard as JSON. */
    default List<?> copy() {
        return List.of();
    }

    /** What goes to the clipboard, or empty text if nothing is selected. */
    default String copyText() {
        List<?> selected = copy();
        return selected.isEmpty() ? "" : Json.write(selected.size() == 1 ? selected.get(0) : selected);
    }

    /** Takes the clipboard's text. Read it with {@code Json.readList}, whose complaint is shown to the designer. */
    default void paste(String json) {
        throw new BadInputException("nothing can be pasted into this editor");
    }

    default void delete() {}

    default void duplicate() {
        if (!copy().isEmpty()) {
            paste(Json.write(copy()));
        }
    }

    default void selectAll() {}

    /** Lets go of anything outside the context, such as a timer or a listener on the workbench. */
    default void close() {}
}
