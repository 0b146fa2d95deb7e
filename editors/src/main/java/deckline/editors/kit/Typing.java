package deckline.editors.kit;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Window;

/** The fields that are being typed in. Whatever acts on the project finishes them first, as every action does. */
public final class Typing {
    private Typing() {}

    /** Applies all that has been typed. Returns a sentence for each field whose text was refused. */
    public static List<String> finish() {
        List<String> refusals = new ArrayList<>();
        for (Window window : List.copyOf(Window.getWindows())) {
            Set<TypedRow> rows = window.getScene() == null ? new LinkedHashSet<>() : rows(window.getScene());
            for (TypedRow row : List.copyOf(rows)) {
                row.finish().ifPresentOrElse(refusals::add, () -> rows.remove(row));
            }
        }
        return refusals;
    }

    /** Drops the text of this control, if it has not been applied, and returns whether it did. */
    public static boolean abandon(Node control) {
        List<TypedRow> own = rows(control.getScene()).stream()
                .filter(row -> row.control().equals(control) && row.isUnapplied())
                .toList();
        own.forEach(TypedRow::abandon);
        return !own.isEmpty();
    }

    static void began(TypedRow row) {
        if (row.getScene() != null) {
            Set<TypedRow> rows = rows(row.getScene());
            rows.removeIf(other -> other.getScene() == null && !other.isUnapplied());
            rows.add(row);
        }
    }

    @SuppressWarnings("unchecked") // Nothing else uses this key.
    private static Set<TypedRow> rows(Scene scene) {
        return (Set<TypedRow>) scene.getProperties().computeIfAbsent(Typing.class, key -> new LinkedHashSet<>());
    }
}
