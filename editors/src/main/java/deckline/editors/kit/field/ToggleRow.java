package deckline.editors.kit.field;

import javafx.scene.control.CheckBox;
import org.jspecify.annotations.Nullable;

/** On or off. */
final class ToggleRow extends FieldRow {
    private final CheckBox box;

    ToggleRow(String label, Binding binding) {
        super(label, new CheckBox(), binding);
        box = (CheckBox) control();
        box.setOnAction(event -> commit(box.isSelected()));
    }

    @Override
    void show(@Nullable Object value, String prompt) {
        box.setSelected(Boolean.TRUE.equals(value));
        box.setIndeterminate(mixed());
    }
}
