package deckline.editors.kit.field;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Makes an editor's groups of fields, and keeps track of those that are in the window. */
public final class FieldsInView {
    private final Edited<?> edited;
    private final Set<Fields> groups = new LinkedHashSet<>();

    public FieldsInView(Edited<?> edited) {
        this.edited = edited;
    }

    /** A titled group of fields of the records at these pointers. */
    public Fields group(String title, List<String> pointers) {
        Fields group = new Fields(edited, title, pointers);
        group.sceneProperty().addListener((scene, before, now) -> {
            if (now == null) {
                groups.remove(group);
            } else {
                groups.add(group);
                group.refresh();
            }
        });
        return group;
    }

    public void refresh() {
        List.copyOf(groups).forEach(Fields::refresh);
    }

    /** Applies what has been typed, and drops what is refused. */
    public void leave() {
        for (FieldRow row : rows()) {
            if (row instanceof TypedRow typed) {
                typed.leave();
            }
        }
    }

    /** Gives the keyboard to the field for a pointer, and returns whether there is one. */
    public boolean focus(String pointer) {
        Optional<FieldRow> found =
                rows().stream().filter(row -> row.covers(pointer)).findFirst();
        found.ifPresent(FieldRow::focus);
        return found.isPresent();
    }

    private List<FieldRow> rows() {
        return groups.stream().flatMap(group -> group.rows().stream()).toList();
    }
}
